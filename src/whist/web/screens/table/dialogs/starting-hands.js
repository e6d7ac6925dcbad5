/** All four hands as they were dealt. */

import { el } from "../../../ui/dom.js";
import { face, sortedForDisplay } from "../../../ui/pack.js";
import { cardName, suitOf } from "../../../words/cards.js";
import { nameOf, seatAt } from "../places.js";

/** @import { HandResult } from "../../../client/types.js" */
/** @import { Place, SeatedView } from "../places.js" */

/** @type {Place[]} Each side's hands together. */
const ORDER = ["bottom", "top", "left", "right"];

/** @type {(view: SeatedView, result: HandResult) => HTMLElement} */
export function startingHands(view, result) {
  const hands = ORDER.map((place) => {
    const seat = seatAt(view, place);
    const cards = sortedForDisplay(result.deal[seat], view.trump).map((card) => {
      const look = suitOf(card) === view.trump ? "shown-card trump" : "shown-card";
      return el("span", { class: look, role: "img", "aria-label": cardName(card) }, face(card, true));
    });
    const name = el("bdi", {}, nameOf(view, seat));
    const heading = el("h3", { class: "eyebrow" }, name, seat === view.dealer && " · dealer");
    return el("div", {}, heading, el("div", { class: "dealt-hand" }, cards));
  });
  return el("div", { class: "starting-hands", role: "group", "aria-label": "Hands as dealt" }, hands);
}
