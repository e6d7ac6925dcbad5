/** "Why not this card?", for any card that can be played now. */

import { cardFace } from "../../../art/cards.js";
import { announce } from "../../../ui/announce.js";
import { cardChip } from "../../../ui/chips.js";
import { guarded } from "../../../ui/controls.js";
import { openDialog } from "../../../ui/dialog.js";
import { el, fill } from "../../../ui/dom.js";
import { numbers, prose, spoken } from "../../../ui/prose.js";
import { settings } from "../../../ui/settings.js";
import { cardName, sortHand } from "../../../words/cards.js";

/** @import { Advice, Hint } from "../../../client/types.js" */
/** @import { Game } from "../flow/game.js" */

/**
 * @param {Hint} hint
 * @param {Game} game
 */
export function askWhyNot(hint, game) {
  const answers = new Map([[hint.card, hint.advice]]);
  const answer = el("div", { class: "why-not-answer" });
  const cards = sortHand(hint.view.legal, settings.get("sortOrder"));
  const buttons = cards.map((card) =>
    el(
      "button",
      {
        type: "button",
        class: card === hint.card ? "advised" : null,
        "aria-label": cardName(card),
        "aria-pressed": false,
        onclick: () => guarded(() => ask(card))(),
      },
      cardFace(card, { design: settings.get("cards"), slim: true }),
    ),
  );
  let asked = "";

  /** @param {string} card */
  async function ask(card) {
    asked = card;
    for (const [place, each] of buttons.entries()) each.ariaPressed = String(cards[place] === card);
    const advice =
      answers.get(card) ?? (await game.help((table, version) => table.whyNot(version, card)))?.advice;
    if (!advice) return dialog.close();
    answers.set(card, advice);
    if (card !== asked) return;
    const { headline, explanation } = advice;
    fill(
      answer,
      el("h3", {}, prose(headline)),
      el("p", {}, prose(explanation.words)),
      figures(advice, hint.card),
    );
    announce(`${spoken(headline)} ${spoken(explanation.words)}`);
  }

  fill(answer, el("p", {}, "The coach would play the ", cardChip(hint.card), ". Pick any card to compare."));
  const group = el("div", { class: "why-not-cards", role: "group", "aria-label": "Ask about" }, buttons);
  const dialog = openDialog({ title: "Why not this card?", content: [group, answer] });
}

/** @type {(advice: Advice, best: string) => HTMLElement | null} */
function figures({ card, standing, gain, error }, best) {
  if (standing === "best" || standing === "equal") return null;
  const size = `${Math.abs(gain).toFixed(2)} ± ${error.toFixed(2)} tricks ${gain < 0 ? "fewer" : "more"}`;
  const words = ["On average the ", cardChip(best), ` makes ${size} than the `, cardChip(card), "."];
  return numbers(el("p", { class: "muted" }, words));
}
