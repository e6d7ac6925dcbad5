/** A position for the analysis board, and the address that spells it out. */

import { SEATS, SUITS } from "../words/cards.js";

/** @import { Hand, Review, Seat, Suit } from "../client/types.js" */

/**
 * @typedef {object} Position
 * @property {Seat} seat The reader's, which is drawn at the bottom.
 * @property {Seat} [dealer] Undefined until it has been chosen.
 * @property {Suit | null} [trump] Null at no-trumps, and undefined until it has been chosen.
 * @property {string | null} turned
 * @property {Partial<Record<Seat, string[]>>} hands The known cards. Those already played may be left out.
 * @property {string[]} plays
 * @property {Review["stakes"]} [stakes] The score, unless the hand is played for tricks alone.
 */

/**
 * @typedef {object} Opening How the board opens.
 * @property {"setup" | "question" | "deal"} [as] A question and a deal to play hide the other hands.
 * @property {string} [note] A few lines for the reader.
 * @property {number} [at] How many of the plays are shown at first. All of them by default.
 */

export const LONGEST_NOTE = 400;

/** From the ace of spades down. Links depend on this order. */
export const PACK = [..."SHDC"].flatMap((suit) => [..."AKQJT98765432"].map((rank) => suit + rank));

/** @type {(position: Position, opening?: Opening) => string} */
export function boardPath({ seat, dealer, trump, turned, hands, plays, stakes }, { as, note, at } = {}) {
  const parts = {
    as,
    note,
    // A letter for each card's holder, so that a glance at a question's link gives no hand away.
    cards: PACK.map((card) => SEATS.find((each) => hands[each]?.includes(card)) ?? "-").join(""),
    dealer,
    trump: trump === null ? "NT" : trump,
    turned,
    plays: plays.join(""),
    at: at?.toString(),
    score: stakes && [stakes.score.NS, stakes.score.EW, stakes.target, stakes.honours].join("-"),
    // Chat apps cut punctuation from the end of a link, so it ends with a letter.
    seat,
  };
  const given = /** @type {[string, string][]} */ (Object.entries(parts).filter(([, value]) => value));
  return `/board?${new URLSearchParams(given)}`;
}

/** @type {(query: Record<string, string>) => Position | null} Null if the link is damaged or cut short. */
export function positionInQuery({ cards = "", dealer, trump, turned, plays = "", score, seat }) {
  const played = plays.match(/..?/g) ?? [];
  const game = score?.match(/^(\d)-(\d)-([579])-(off|capped|traditional)$/);
  const isSound =
    /^[NESW-]{52}$/.test(cards) &&
    /^[NESW]$/.test(seat) &&
    /^[NESW]$/.test(dealer ?? seat) &&
    /^([SHDC]|NT)$/.test(trump ?? "NT") &&
    [...played, turned ?? PACK[0]].every((card) => PACK.includes(card)) &&
    played.length <= PACK.length &&
    (game || !score);
  if (!isSound) return null;
  return /** @type {Position} */ ({
    seat,
    dealer,
    trump: trump === "NT" ? null : SUITS.find((suit) => suit === trump),
    turned: turned ?? null,
    hands: Object.fromEntries(SEATS.map((each) => [each, PACK.filter((_, place) => cards[place] === each)])),
    plays: played,
    stakes: game && { score: { NS: +game[1], EW: +game[2] }, target: +game[3], honours: game[4] },
  });
}

/** @type {(hand: Hand, seat: Seat) => Position} A hand whose deal is written as the club writes it. */
export function positionOf({ deal, dealer, trump, turned, plays }, seat) {
  /** @type {(holding: string) => string[]} */
  const cardsIn = (holding) =>
    holding.split(".").flatMap((ranks, place) => [...ranks].map((rank) => "SHDC"[place] + rank));
  const holdings = deal.slice("N:".length).split(" ");
  const hands = Object.fromEntries(SEATS.map((each, place) => [each, cardsIn(holdings[place])]));
  return { seat, dealer, trump, turned, hands, plays };
}
