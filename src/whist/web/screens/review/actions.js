/** What can be done with a recorded hand: play it, review it, link to it and export it. */

import { api } from "../../app/api.js";
import { button } from "../../app/controls.js";
import { openDialog } from "../../app/dialog.js";
import { el } from "../../app/dom.js";
import { chosenSetup } from "../../app/games.js";
import { navigate } from "../../app/router.js";
import { copyText, shareText } from "../../app/share.js";
import { icon } from "../../art/icons.js";

/** @import { Seat } from "../../app/view.js" */
/** @import { Hand } from "./types.js" */

export const DAILY_STAYS_PUT = "A Daily’s deals can be shared and exported once its day is over.";

/**
 * Sit down to one unranked hand, against the levels in the settings unless `what` names others.
 * @param {Seat} seat
 * @param {Record<string, unknown>} what A `hand`, or a `deal` that is to take its trumps from the settings.
 */
export async function practise(seat, what) {
  const { level, partner_level, rules } = chosenSetup();
  const view = await api("POST", "/api/practice", {
    seat,
    level,
    partner_level,
    trumps: rules.trumps,
    ...what,
  });
  navigate(`/game/${view.id}`);
}

/** @type {(hand: Hand, seat: Seat) => string} The address of a review of a hand from anywhere. */
export function reviewPath({ deal, dealer, trump, turned, plays }, seat) {
  const query = { deal, dealer, trump: trump ?? "", turned: turned ?? "", plays: plays.join(" "), seat };
  return `/review?${new URLSearchParams(query)}`;
}

/** @type {(query: Record<string, string>) => Hand} The hand in a `reviewPath`. The server checks it. */
export const handInQuery = ({ deal, dealer, trump, turned, plays }) =>
  /** @type {Hand} */ ({
    deal,
    dealer,
    trump: trump || null,
    turned: turned || null,
    plays: plays ? plays.split(" ") : [],
  });

/**
 * @param {string} label
 * @param {string} id The table.
 * @param {number} number One of its hands.
 * @param {"hand" | "game"} extent
 */
export function exportLink(label, id, number, extent) {
  const href = `/api/games/${id}/hands/${number}/pbn?extent=${extent}`;
  return el("a", { class: "button", href, download: true }, icon("download"), label);
}

/**
 * Make a link to a finished hand, and offer it.
 * @param {string} id The table.
 * @param {number} number
 */
export async function shareDeal(id, number) {
  const { token } = await api("POST", `/api/games/${id}/hands/${number}/link`);
  const url = `${location.origin}/#/deal/${token}`;
  const field = el("input", { readonly: true, value: url, onfocus: () => field.select() });
  openDialog({
    title: "Challenge a friend",
    content: [
      el("p", {}, "Whoever opens this link plays your cards, sees your name and tricks, and can compare."),
      el("label", { class: "field" }, "Link to this deal", field),
    ],
    actions: [
      button("See results", () => navigate(`/deal/${token}`), { icon: "chart" }),
      "share" in navigator && button("Share", () => shareText(url), { icon: "share" }),
      button("Copy link", () => copyText(url, "Link copied."), { kind: "primary", icon: "copy" }),
    ],
  });
}
