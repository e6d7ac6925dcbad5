/** The list of keys. */

import { openDialog } from "../../../app/dialog.js";
import { el } from "../../../app/dom.js";

export const KEYS = [
  ["← →", "Choose a card"],
  ["↑ ↓", "Go to another suit"],
  ["Enter", "Play it, or skip a wait"],
  ["T", "Say the trick"],
  ["R", "Say the trumps"],
  ["S", "Say the score"],
  ["Y", "Say your cards"],
  ["L", "See the last trick"],
  ["H", "Hint"],
  ["U", "Undo"],
  ["C", "Claim"],
];

export function showKeys() {
  const rows = KEYS.map(([key, job]) =>
    el("tr", {}, el("th", { scope: "row" }, el("kbd", {}, key)), el("td", {}, job)),
  );
  openDialog({ title: "Keys", content: el("table", { class: "data-table" }, el("tbody", {}, rows)) });
}
