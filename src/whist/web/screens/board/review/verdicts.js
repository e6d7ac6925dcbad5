/** What the coach says of the player's cards. */

import { cardChip } from "../../../ui/chips.js";
import { el } from "../../../ui/dom.js";
import { cardName } from "../../../words/cards.js";
import { counted } from "../../../words/phrases.js";

/** @import { Choice } from "../../../client/types.js" */

/** @type {Record<string, string>} */
export const VERDICT_NAMES = {
  forced: "Only card",
  sound: "Sound",
  found: "Well found",
  unlucky: "Unlucky",
  slip: "Slip",
  mistake: "Mistake",
  automatic: "Played for you",
};

/** @type {(verdict: string) => HTMLElement} */
export const verdictBadge = (verdict) => el("span", { class: `badge ${verdict}` }, VERDICT_NAMES[verdict]);

/**
 * @param {Choice[]} choices
 * @param {(choice: Choice) => void} onPick
 */
export function costliestList(choices, onPick) {
  const items = choices.map((choice) => {
    const cost =
      choice.mistake ??
      (choice.verdict === "slip"
        ? `The ${cardName(choice.best)} was better`
        : `Cost ${counted(choice.exact_loss ?? 0, "trick")} as the cards lay`);
    return el(
      "li",
      {},
      el(
        "button",
        { type: "button", onclick: () => onPick(choice) },
        cardChip(choice.card),
        el(
          "span",
          { class: "what" },
          el("b", {}, `Trick ${Math.floor(choice.play / 4) + 1}`),
          " ",
          el("small", {}, cost),
        ),
        verdictBadge(choice.verdict),
      ),
    );
  });
  return el("ol", { class: "costliest", "aria-label": "Costliest decisions" }, items);
}
