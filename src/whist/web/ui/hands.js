/** What can be done with a recorded hand: play it, review it and export it. */

import { api } from "../client/api.js";
import { button } from "./controls.js";
import { chosenSetup } from "./games.js";
import { navigate } from "./navigation.js";
import { saveFile } from "./share.js";

/** @import { Hand, Seat } from "../client/types.js" */

/**
 * Sit down to one unranked hand, against the levels in the settings unless `what` names others.
 * @param {Seat} seat
 * @param {Parameters<typeof api.newPractice>[0]} what A `hand`, or a `deal` that is to take its trumps from the settings.
 */
export async function practise(seat, what) {
  const { level, partner_level, rules } = chosenSetup();
  const view = await api.newPractice({
    seat,
    level,
    partner_level,
    trumps: rules.trumps,
    ...what,
  });
  navigate(`/game/${view.id}`);
}

/**
 * The address of a review of a hand from anywhere. With a `friend`, no seat is called "you".
 * @type {(hand: Hand, seat: Seat, friend?: {name: string, seat: Seat}) => string}
 */
export function reviewPath({ deal, dealer, trump, turned, plays }, seat, friend) {
  const query = { deal, dealer, trump: trump ?? "", turned: turned ?? "", plays: plays.join(" "), seat };
  return `/review?${new URLSearchParams({ ...query, ...(friend && { name: friend.name, of: friend.seat }) })}`;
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
export function exportButton(label, id, number, extent) {
  return button(label, async () => saveFile(await api.pastHand(id, number).pbn(extent)), {
    icon: "download",
  });
}
