/** What the table says, on the screen and aloud. */

import { cardName, SUIT_NAMES, suitOf } from "../../words/cards.js";
import { capitalised, listed } from "../../words/phrases.js";
import { nameOf, usAndThem } from "./places.js";

/** @import { Seat } from "../../client/types.js" */
/** @import { Position } from "./flow/position.js" */
/** @import { SeatedView } from "./places.js" */

/** @type {(view: SeatedView, seats: Seat[]) => string} Such as "Ann and Bob". */
export const namesOf = (view, seats) => listed(seats.map((seat) => nameOf(view, seat)));

/** @type {(view: SeatedView, seat: Seat, verb: string) => string} "You win", or "North wins". */
export const does = (view, seat, verb) => `${nameOf(view, seat)} ${verb}${seat === view.seat ? "" : "s"}`;

/** @param {SeatedView} view */
function trumpWords(view) {
  return view.trump ? `${capitalised(SUIT_NAMES[view.trump])} are trumps.` : "There are no trumps.";
}

/** @param {Position} position */
export function dealWords({ view, turned }) {
  const shown = turned ? ` The ${cardName(turned)} is turned.` : "";
  return `Hand ${view.drive?.hand ?? view.hand_number}. ${does(view, view.dealer, "deal")}. ${trumpWords(view)}${shown}`;
}

/** @param {Position} position */
export function trickWords({ view, table }) {
  const plays = table.map(({ seat, card }) => `${nameOf(view, seat)}: ${cardName(card)}.`);
  return plays.join(" ") || "No card has been led to this trick.";
}

/** @param {Position} position */
export function scoreWords({ view, score, sideTricks }) {
  const [ours, theirs] = usAndThem(view, score);
  const [taken, lost] = usAndThem(view, sideTricks);
  const tricks = `Tricks: us ${taken}, them ${lost}.`;
  if (view.format.one_hand) return tricks;
  return `Score: us ${ours}, them ${theirs}, playing to ${view.target}. ${tricks}`;
}

/**
 * What is asked of the player, on their turn.
 * @param {Position} position
 */
export function turnWords({ table, legal }) {
  if (!table.length) return "Your lead";
  const led = suitOf(table[0].card);
  const canFollow = legal.some((card) => suitOf(card) === led);
  return canFollow ? `Your turn: ${SUIT_NAMES[led]} were led` : "Your turn: play any card";
}

/**
 * Why a card that is not legal cannot be played.
 * @param {Position} position
 */
export function whyIllegal({ view, table, legal, turn }) {
  if (legal.length) {
    const suit = SUIT_NAMES[suitOf(table[0].card)];
    return `You must follow suit: ${suit} were led, and you have ${legal.length === 1 ? "one" : "some"}.`;
  }
  return turn && turn !== view.seat ? `It is ${nameOf(view, turn)}’s turn.` : "It is not your turn yet.";
}
