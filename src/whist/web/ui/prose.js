/** The coach's sentences, with cards shown as cards and terms that open the glossary. */

import { GLOSSARY } from "../words/glossary.js";
import { cardChip } from "./chips.js";
import { button } from "./controls.js";
import { openDialog } from "./dialog.js";
import { el } from "./dom.js";

/** @import { Piece } from "../client/types.js" */
/** @import { Children } from "./dom.js" */

/** @type {(pieces: readonly Piece[]) => HTMLElement} Its styles are in styles/coach.css. */
export const prose = (pieces) => el("span", { class: "prose" }, pieces.map(shown));

/** @type {(pieces: readonly Piece[]) => string} For reading aloud. */
export const spoken = (pieces) => pieces.map((piece) => piece.text).join("");

/** @type {(...content: Children[]) => HTMLDetailsElement} Figures, shut away until they are asked for. */
export const numbers = (...content) =>
  el("details", { class: "numbers" }, el("summary", {}, "Numbers"), ...content);

/** @param {Piece} piece */
function shown({ text, card, term }) {
  if (card) return cardChip(card);
  if (!term) return text;
  const attributes = { type: "button", class: "term", "aria-haspopup": "dialog" };
  return el("button", { ...attributes, onclick: () => openEntry(term) }, text);
}

/** @param {string} term */
function openEntry(term) {
  const [title, meaning] = GLOSSARY[term];
  const all = () => {
    dialog.close();
    openGlossary();
  };
  const actions = button("All terms", all, { kind: "quiet" });
  const dialog = openDialog({ title, content: el("p", {}, meaning), actions });
}

export function openGlossary() {
  const entries = Object.values(GLOSSARY).flatMap(([title, meaning]) => [
    el("dt", {}, title),
    el("dd", {}, meaning),
  ]);
  openDialog({ title: "Glossary", content: el("dl", { class: "glossary" }, entries) });
}
