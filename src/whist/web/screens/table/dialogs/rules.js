/** The rules and the keys in a dialog, so that the player can stay at the table. */

import { choices } from "../../../ui/controls.js";
import { openDialog } from "../../../ui/dialog.js";
import { el, fill } from "../../../ui/dom.js";
import { honours, howToPlay, scoring } from "../../../ui/guide/game.js";
import { keyList } from "../../../ui/guide/text.js";

const PAGES = {
  Play: howToPlay,
  Scoring: scoring,
  Honours: honours,
  Keys: () => [keyList()],
};

/** @param {keyof typeof PAGES} first */
export function showRules(first) {
  const page = el("div", { class: "stack guide" }, PAGES[first]());
  const names = /** @type {(keyof typeof PAGES)[]} */ (Object.keys(PAGES));
  const tabs = choices({
    label: "Subject",
    options: names.map((name) => [name, name]),
    value: first,
    onChange: (name) => fill(page, PAGES[name]()),
  });
  openDialog({ title: "Rules and keys", content: [tabs.element, page], className: "wide table-rules" });
}
