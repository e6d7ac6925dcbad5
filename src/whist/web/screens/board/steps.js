/** Where a hand stands after some of its cards. A step is the number of cards played. */

import { otherSide, seatAfter, sideOf } from "../../words/cards.js";

/** @import { CheckedPosition, Seat } from "../../client/types.js" */

/** @type {(step: number) => number} The trick on show, from 0. A finished trick stays until the next lead. */
export const trickAt = (step) => Math.max(0, Math.ceil(step / 4) - 1);

/** @type {(checked: CheckedPosition, step: number) => Seat | null} Null once the hand is over. */
export function turnAt({ tricks }, step) {
  const trick = tricks[Math.floor(step / 4)];
  return trick ? seatAfter(trick.leader, step % 4) : null;
}

/** @type {(checked: CheckedPosition, seat: Seat) => boolean} */
export const isWhole = ({ dealt }, seat) => dealt[seat].length === 13;

/** @type {(checked: CheckedPosition, step: number, seat: Seat, isReaders: boolean) => string} */
export function tally({ tricks }, step, seat, isReaders) {
  const winners = tricks.slice(0, Math.floor(step / 4)).map((trick) => trick.winner);
  const ours = winners.filter((winner) => winner && sideOf(winner) === sideOf(seat)).length;
  const [us, them] = isReaders ? ["Us", "Them"] : [sideOf(seat), otherSide(sideOf(seat))];
  return `${us} ${ours} · ${them} ${winners.length - ours}`;
}
