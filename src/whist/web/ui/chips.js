/** Cards and suits within a line of text. */

import { icon } from "../art/icons.js";
import { cardName, rankLabel, SUIT_NAMES, suitOf } from "../words/cards.js";
import { el, setStyle } from "./dom.js";

/** @import { Suit } from "../client/types.js" */

/** @type {(label: string, suit: Suit, rank?: string) => HTMLElement} */
const chip = (label, suit, rank) =>
  el("span", { class: `chip suit-${suit}`, role: "img", "aria-label": label }, rank, icon(suit));

/** @type {(card: string) => HTMLElement} */
export const cardChip = (card) => chip(cardName(card), suitOf(card), rankLabel(card));

/** @type {(trump: Suit | null) => HTMLElement} */
export function trumpLabel(trump) {
  const suit = trump && chip(SUIT_NAMES[trump], trump);
  if (suit) setStyle(suit, { padding: "0.1em 0.2em", "vertical-align": "-0.15em" });
  return el("span", { class: "trump-label" }, suit ? [suit, " trumps"] : "No trumps");
}
