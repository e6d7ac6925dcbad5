/** The figures behind the coach's words. */

import { cardChip } from "../../ui/chips.js";
import { el } from "../../ui/dom.js";

/** @import { Choice } from "../../client/types.js" */

const NOT_THE_HIGHEST =
  "The coach’s card is first. Another has a higher figure, but the gap is too small to trust, or a convention or the score matters more.";

/**
 * Every legal card, valued both ways.
 * @param {Choice["options"]} options The best card comes first.
 * @param {string} [played]
 */
export function optionsTable(options, played) {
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
  const table = el(
    "table",
    { class: "data-table options" },
    el("thead", {}, el("tr", {}, headings)),
    el("tbody", {}, rows),
  );
  const isOutscored = best.toFixed(2) !== tricks[0].toFixed(2);
  return el("div", { class: "stack" }, table, isOutscored && el("p", { class: "muted" }, NOT_THE_HIGHEST));
}
