/** The table as the player sees it: their own seat at the bottom, their own side as "us". */

import { otherSide, PLACES, placeFrom, SEAT_NAMES, seatAfter, sideOf } from "../../words/cards.js";

/** @import { BySide, Seat, View } from "../../client/types.js" */

/** @typedef {{cards: number, earlier: BySide}} Study The size of a lesson's or puzzle's hands, and tricks that came before. */
/** @typedef {View & {seat: Seat, dealer: Seat, study?: Study}} SeatedView A view of a table where play has begun. */
/** @typedef {(typeof PLACES)[number]} Place */

/** @type {(view: SeatedView, seat: Seat) => Place} */
export const placeOf = (view, seat) => placeFrom(view.seat, seat);

/** @type {(view: SeatedView, place: Place) => Seat} */
export const seatAt = (view, place) => seatAfter(view.seat, PLACES.indexOf(place));

/** @type {(view: SeatedView, counts: BySide) => [us: number, them: number]} */
export const usAndThem = (view, counts) => [counts[sideOf(view.seat)], counts[otherSide(sideOf(view.seat))]];

/** @type {(view: SeatedView, seat: Seat) => string} */
export function nameOf(view, seat) {
  if (seat === view.seat) return "You";
  return view.seats[seat].name ?? SEAT_NAMES[seat];
}
