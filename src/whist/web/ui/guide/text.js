/** The guide's building blocks. The screen imports styles/guide.css. */

import { cardFace } from "../../art/cards.js";
import { cardName } from "../../words/cards.js";
import { KEYS } from "../../words/keys.js";
import { el } from "../dom.js";
import { settings } from "../settings.js";

/** @import { Children } from "../dom.js" */

/** @type {(words: string) => HTMLElement} */
export const paragraph = (words) => el("p", {}, words);

/** @type {(words: string) => HTMLElement} */
export const subheading = (words) => el("h3", {}, words);

/** @type {(entries: [term: Children, meaning: string][]) => HTMLElement} */
export const terms = (entries) =>
  el(
    "dl",
    { class: "guide-terms" },
    entries.map(([term, meaning]) => el("div", {}, el("dt", {}, term), el("dd", {}, meaning))),
  );

export const keyList = () => terms(KEYS.map(([key, job]) => [el("kbd", {}, key), job]));

/**
 * @param {string} caption
 * @param {string[]} headings
 * @param {(string | number)[][]} rows
 */
export function table(caption, headings, rows) {
  const head = el("tr", {}, ...headings.map((heading) => el("th", { scope: "col" }, heading)));
  const body = rows.map((row) => el("tr", {}, ...row.map((cell) => el("td", {}, cell))));
  const parts = [el("caption", { class: "eyebrow" }, caption), el("thead", {}, head), el("tbody", {}, body)];
  return el("table", { class: "data-table" }, parts);
}

/**
 * A picture of one trick.
 * @param {string[]} cards In the order played.
 * @param {string} winner
 * @param {string} caption
 */
export function trick(cards, winner, caption) {
  const faces = cards.map((card) =>
    el(
      "div",
      { class: card === winner ? "winner" : null },
      cardFace(card, { design: settings.get("cards") }),
    ),
  );
  const picture = el("div", { role: "img", "aria-label": cards.map(cardName).join(", ") }, faces);
  return el("figure", { class: "guide-trick" }, picture, el("figcaption", { class: "muted" }, caption));
}
