/** Why a trick went as it did, for someone who has never played. */

import { cardChip } from "../../../ui/chips.js";
import { el } from "../../../ui/dom.js";
import { SUIT_NAMES, suitOf } from "../../../words/cards.js";
import { playsOf } from "../flow/position.js";
import { nameOf } from "../places.js";

/** @import { SeatedView } from "../places.js" */

/** @type {(view: SeatedView, trick: SeatedView["tricks"][number]) => HTMLElement} */
export function whyWon(view, trick) {
  const plays = playsOf(trick);
  const { seat, card } = plays.find((play) => play.seat === trick.winner) ?? plays[0];
  const suit = suitOf(card);
  const rivals = trick.cards.filter((other) => other !== card && suitOf(other) === suit).length;
  const one = SUIT_NAMES[suit].slice(0, -1);
  const asLed = rivals ? `, the highest ${one}.` : `: nobody else had a ${one}.`;
  const asTrump = rivals ? ", the highest trump." : ": a trump beats any other suit.";
  const why = suit === suitOf(trick.cards[0]) ? asLed : asTrump;
  return el("span", { class: "prose" }, `${nameOf(view, seat)} won with the `, cardChip(card), why);
}
