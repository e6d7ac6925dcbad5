/** What the coach says of the player's cards. */

import { cardChip } from "../../ui/chips.js";
import { el } from "../../ui/dom.js";
import { cardName } from "../../words/cards.js";
import { counted } from "../../words/phrases.js";

/** @import { Choice } from "../../client/types.js" */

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
 * Every legal card, valued both ways.
 * @param {Choice} choice
 */
export function optionsTable({ card: played, options }) {
  const hasExact = options.some((option) => option.exact !== null);
  const tricks = options.map((option) => option.expected);
  const best = Math.max(...tricks);
  const span = Math.max(1, best - Math.min(...tricks)) * 1.15;
  /** @type {(text: string, className?: string) => HTMLElement} */
  const heading = (text, className) => el("th", { scope: "col", class: className }, text);
  const rows = options.map(({ card, expected, error, exact }) => {
    const bar = el("span", { class: "bar", style: { "--share": 1 - (best - expected) / span } });
    const value = [el("span", {}, expected.toFixed(2)), el("small", {}, `±${error.toFixed(2)}`)];
    return el(
      "tr",
      { class: card === played ? "highlight" : null },
      el("th", { scope: "row" }, cardChip(card), card === played && el("small", {}, " played")),
      el("td", {}, el("span", { class: "measure" }, bar, value)),
      hasExact && el("td", { class: "number" }, exact),
    );
  });
  const headings = [heading("Card"), heading("Expected tricks"), hasExact && heading("Hands open", "number")];
  return el(
    "table",
    { class: "data-table options" },
    el("thead", {}, el("tr", {}, headings)),
    el("tbody", {}, rows),
  );
}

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
