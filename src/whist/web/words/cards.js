/** Names and orders of cards, suits and seats. */

/** @import { Level, Seat, Side, Suit } from "../client/types.js" */

/** Low to high. */
const RANKS = "23456789TJQKA";

/** @type {readonly Seat[]} Clockwise. */
export const SEATS = ["N", "E", "S", "W"];

/** @type {readonly Suit[]} Black and red in turn. */
export const SUITS = ["S", "H", "C", "D"];

/** @type {Record<Seat, string>} */
export const SEAT_NAMES = { N: "North", E: "East", S: "South", W: "West" };

/** @type {Record<Suit, string>} */
export const SUIT_NAMES = { S: "spades", H: "hearts", D: "diamonds", C: "clubs" };

/** @type {Record<Level, string>} */
export const LEVEL_NAMES = { easy: "Easy", medium: "Medium", hard: "Hard" };

const RANK_NAMES = "two three four five six seven eight nine ten jack queen king ace".split(" ");

/** @type {(card: string) => Suit} */
export const suitOf = (card) => /** @type {Suit} */ (card.charAt(0));

/** @type {(card: string) => number} From 0 for a two to 12 for an ace. */
const rankOf = (card) => RANKS.indexOf(card.charAt(1));

/** @type {(card: string) => string} As on the card's corner: "10", "Q". */
export const rankLabel = (card) => card.charAt(1).replace("T", "10");

/** @type {(card: string) => string} Such as "queen of hearts". */
export const cardName = (card) => `${RANK_NAMES[rankOf(card)]} of ${SUIT_NAMES[suitOf(card)]}`;

/** @type {(seat: Seat, steps?: number) => Seat} The seat `steps` places clockwise. */
export const seatAfter = (seat, steps = 1) => SEATS[(SEATS.indexOf(seat) + steps) % 4];

/** @type {(from: Seat, to: Seat) => number} How many places clockwise, from 0 to 3. */
export const stepsBetween = (from, to) => (SEATS.indexOf(to) - SEATS.indexOf(from) + 4) % 4;

/** Clockwise. */
export const PLACES = /** @type {const} */ (["bottom", "left", "top", "right"]);

/**
 * Where a seat is drawn for the player in `own`.
 * @type {(own: Seat, seat: Seat) => (typeof PLACES)[number]}
 */
export const placeFrom = (own, seat) => PLACES[stepsBetween(own, seat)];

/** @type {(seat: Seat) => Side} */
export const sideOf = (seat) => (seat === "N" || seat === "S" ? "NS" : "EW");

/** @type {(side: Side) => Side} */
export const otherSide = (side) => (side === "NS" ? "EW" : "NS");

/**
 * A hand from left to right: by suit, with colours alternating as far as the suits held allow. Callers sort
 * the hand as dealt and then remove the played cards, so that no suit moves in mid-hand.
 * @param {readonly string[]} cards
 * @param {"ascending" | "descending"} [order] Of ranks within a suit.
 * @param {Suit | null} [first] A suit to put on the left.
 */
export function sortHand(cards, order = "ascending", first = null) {
  const held = SUITS.filter((suit) => cards.some((card) => suitOf(card) === suit));
  held.sort((a, b) => Number(b === first) - Number(a === first));
  const black = held.filter((suit) => suit === "S" || suit === "C");
  const red = held.filter((suit) => suit === "H" || suit === "D");
  const startsRed = held[0] === first ? red[0] === first : red.length > black.length;
  const [outer, inner] = startsRed ? [red, black] : [black, red];
  const suits = [outer[0], inner[0], outer[1], inner[1]];
  const direction = order === "ascending" ? 1 : -1;
  return [...cards].sort(
    (a, b) => suits.indexOf(suitOf(a)) - suits.indexOf(suitOf(b)) || direction * (rankOf(a) - rankOf(b)),
  );
}
