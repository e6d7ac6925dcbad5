/** A row of cards to choose from, large enough for a finger. */

import { cardFace } from "../../art/cards.js";
import { el } from "../../ui/dom.js";
import { settings } from "../../ui/settings.js";
import { cardName, sortHand } from "../../words/cards.js";
import { capitalised } from "../../words/phrases.js";

/**
 * @param {string[]} cards
 * @param {(card: string) => void} onPick
 * @param {{chosen?: string, standings?: {card: string, standing: string}[]}} [marks]
 */
export function cardChoices(cards, onPick, { chosen, standings } = {}) {
  return sortHand(cards, settings.get("sortOrder")).map((card) => {
    const standing = standings?.find((each) => each.card === card)?.standing;
    return el(
      "button",
      {
        type: "button",
        class: standing,
        "aria-label": standing ? `${cardName(card)}, ${standing}` : cardName(card),
        "aria-pressed": chosen ? card === chosen : null,
        onclick: () => onPick(card),
      },
      el("span", { class: "choice-face" }, cardFace(card, { design: settings.get("cards"), slim: true })),
      el("small", {}, standing && capitalised(standing)),
    );
  });
}
