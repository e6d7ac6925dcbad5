/** A deal that someone has shared: play their cards, then compare. */

import { api } from "../../app/api.js";
import { LEVEL_NAMES, SEAT_NAMES } from "../../app/cards.js";
import { button } from "../../app/controls.js";
import { el } from "../../app/dom.js";
import { navigate } from "../../app/router.js";
import { panel, screenLayout } from "../../app/screen.js";
import { settings } from "../../app/settings.js";
import { copyText } from "../../app/share.js";
import { cardBack } from "../../art/cards.js";
import { reviewPath } from "../review/actions.js";
import { counted, trumpLabel } from "../review/words.js";

/** @import { Level, Seat, Suit } from "../../app/view.js" */
/** @import { Hand } from "../review/types.js" */

/**
 * @typedef {object} Result
 * @property {string} name
 * @property {number} tricks
 * @property {boolean} assisted
 * @property {boolean} is_you
 * @property {boolean[] | null} won Each trick in turn. Like `hand`, it is kept from those yet to finish.
 * @property {Hand | null} hand
 */

/**
 * @typedef {object} SharedDeal
 * @property {Seat} seat
 * @property {Suit | null} trump
 * @property {Level} level
 * @property {Result} original
 * @property {Result[]} attempts Most tricks first.
 * @property {{id: string, number: number, is_over: boolean} | null} yours
 */

/**
 * @param {HTMLElement} root
 * @param {Record<string, string>} params
 */
export async function show(root, { token }) {
  /** @type {SharedDeal} */
  const shared = await api("GET", `/api/links/${token}`);
  const { yours } = shared;
  const play = async () => navigate(`/game/${(await api("POST", `/api/links/${token}/game`)).id}`);
  const actions = yours?.is_over
    ? [
        button("Review your play", () => navigate(`/review/${yours.id}/${yours.number}`), {
          kind: "primary",
          icon: "eye",
        }),
        button("Copy link", () => copyText(location.href, "Link copied."), { icon: "copy" }),
      ]
    : button(yours ? "Continue this deal" : "Play this deal", play, { kind: "primary", icon: "play" });
  const backs = [-2, -1, 0, 1, 2].map((turn) =>
    el("span", { style: { "--turn": turn } }, cardBack(settings.get("deck"))),
  );
  const facts = [
    trumpLabel(shared.trump),
    `. One unranked hand as ${SEAT_NAMES[shared.seat]}, against ${LEVEL_NAMES[shared.level]}.`,
  ];
  const invitation = el(
    "section",
    { class: "panel invitation" },
    el("div", { class: "backs" }, backs),
    el("h2", {}, headline(shared)),
    el("p", { class: "muted" }, facts),
    el("div", { class: "row" }, actions),
  );
  screenLayout(root, { title: "A shared deal" }, invitation, yours?.is_over && comparison(shared));
}

/** @param {SharedDeal} shared */
function headline({ original, attempts }) {
  const name = el("bdi", {}, original.name);
  const yours = attempts.find((attempt) => attempt.is_you);
  if (original.is_you) return `You took ${counted(original.tricks, "trick")} with these cards.`;
  if (!yours)
    return [name, ` took ${counted(original.tricks, "trick")} with these cards. Can you do better?`];
  const margin = yours.tricks - original.tricks;
  const against = margin ? `${Math.abs(margin)}\u00a0${margin > 0 ? "more" : "fewer"} than ` : "the same as ";
  return [`You took ${counted(yours.tricks, "trick")}: ${against}`, name, "."];
}

/** @param {SharedDeal} shared */
function comparison({ original, attempts, seat }) {
  const rows = [original, ...attempts].map((result) => {
    const { name, tricks, assisted, is_you, won, hand } = result;
    const taken = (won ?? []).flatMap((isOurs, trick) => (isOurs ? trick + 1 : []));
    const pips = (won ?? []).map((isOurs) => el("i", { class: isOurs ? "won" : null }));
    const notes = [is_you && "you", result === original && "played it first", assisted && "assisted"].filter(
      Boolean,
    );
    return el(
      "li",
      { class: is_you ? "yours" : null },
      el("b", { class: "tricks" }, tricks, el("span", { class: "visually-hidden" }, " tricks")),
      el(
        "div",
        { class: "who" },
        el("p", {}, el("bdi", {}, name), " ", el("span", { class: "muted" }, notes.join(" · "))),
        el(
          "div",
          { class: "pips", role: "img", "aria-label": `Won tricks: ${taken.join(", ") || "none"}` },
          pips,
        ),
      ),
      hand && !is_you && el("a", { href: `#${reviewPath(hand, seat)}` }, "See the play"),
    );
  });
  const nobodyYet =
    !attempts.length &&
    el("p", { class: "muted" }, "Nobody else has finished it yet. Their results will appear here.");
  return panel("Trick by trick", el("ol", { class: "results" }, rows), nobodyYet);
}
