/** The list of keys. */

import { openDialog } from "../../../ui/dialog.js";
import { el } from "../../../ui/dom.js";
import { KEYS } from "../../../words/keys.js";

export function showKeys() {
  const rows = KEYS.map(([key, job]) =>
    el("tr", {}, el("th", { scope: "row" }, el("kbd", {}, key)), el("td", {}, job)),
  );
  openDialog({ title: "Keys", content: el("table", { class: "data-table" }, el("tbody", {}, rows)) });
}
