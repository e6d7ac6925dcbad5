/** What is typed in a drive with real cards: the names, and the tricks. */

import { api } from "../../client/api.js";
import { ApiError } from "../../client/errors.js";
import { button } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { el, uniqueId } from "../../ui/dom.js";
import { toast } from "../../ui/toast.js";
import { listed } from "../../words/phrases.js";

/** @import { Drive } from "../../client/types.js" */
/** @import { Children } from "../../ui/dom.js" */
/** @typedef {(drive: Drive) => void} Accept */

/**
 * A refusal is shown beside what was typed, which stays.
 * @type {(title: string, fields: Children, save: () => Promise<void>) => void}
 */
function formDialog(title, fields, save) {
  const error = el("p", { class: "error", role: "alert" });
  /** @param {Event} event */
  async function onsubmit(event) {
    event.preventDefault();
    try {
      await save();
      dialog.close();
    } catch (failure) {
      if (!(failure instanceof ApiError)) throw failure;
      error.textContent = failure.message;
    }
  }
  const form = el("form", { id: uniqueId(), class: "stack", onsubmit }, fields, error);
  const actions = el("button", { class: "button primary", form: form.id }, "Save");
  const dialog = openDialog({ title, content: form, actions });
}

/** @type {(drive: Drive, accept: Accept) => void} */
export function typeNames(drive, accept) {
  const box = el("textarea", { rows: 10, autofocus: true, spellcheck: "false" }, drive.names.join("\n"));
  const help = [
    drive.movement === "partners" && "Put partners one after the other. ",
    drive.status !== "waiting" &&
      "Type over a name to replace someone. A name added at the end plays from the next round.",
  ];
  const fields = [el("label", { class: "field" }, "One name a line", box), el("p", { class: "muted" }, help)];
  formDialog("The players", fields, async () => {
    // A pasted list may be one line with commas, or a spreadsheet's columns.
    const typed = box.value.trim().replaceAll("\t", " ");
    const names = typed.split(typed.includes("\n") ? "\n" : /[,;]/).filter((name) => name.trim());
    accept(await api.drive(drive.id).name(names.map((name) => name.trim())));
  });
}

/**
 * @param {Drive} drive
 * @param {{hand: number, table: number, cards: number[], ns?: number}} at
 * @param {Accept} accept
 */
export function typeTricks(drive, { hand, table, cards, ns }, accept) {
  const inputs = [ns, ns === undefined ? ns : 13 - ns].map((value, side) =>
    el("input", {
      type: "number",
      inputmode: "numeric",
      min: 0,
      max: 13,
      required: true,
      value,
      autofocus: !side,
    }),
  );
  const fields = inputs.map((input, side) => {
    const pair = listed([cards[side], cards[side + 2]].map((card) => drive.names[card]));
    return el("label", { class: "drive-tricks" }, `Tricks for ${pair}`, input);
  });
  formDialog(`Table ${table}, hand ${hand}`, fields, async () => {
    const [NS, EW] = inputs.map((input) => input.valueAsNumber);
    const after = await api.drive(drive.id).enter({ hand, table, NS, EW });
    const seats = (/** @type {Drive} */ { tables }) => tables.map((each) => each.cards).join();
    accept(after);
    toast(
      after.status === "playing" && seats(after) !== seats(drive)
        ? "Saved. The seats have changed."
        : "Saved.",
    );
  });
}

/** @type {(drive: Drive, accept: Accept) => Promise<void>} */
export async function correctTricks(drive, accept) {
  const { rounds } = await api.drive(drive.id).sheet();
  const open = rounds.slice(drive.you?.organises ? 0 : Math.max(0, drive.round - 2), drive.round);
  const hands = open.flatMap(({ hands, tables, tricks }) =>
    hands.flatMap((hand, step) => {
      const entries = tricks[step].flatMap((ns, at) => {
        if (ns === null) return [];
        return button(`Table ${at + 1}: ${ns}–${13 - ns}`, () => {
          dialog.close();
          typeTricks(drive, { hand, table: at + 1, cards: tables[at], ns }, accept);
        });
      });
      const row = el("div", { class: "row" }, entries);
      return entries.length ? el("div", { class: "stack" }, el("h3", {}, `Hand ${hand}`), row) : [];
    }),
  );
  const content = el(
    "div",
    { class: "stack" },
    hands.length ? hands.reverse() : "No tricks have been entered yet.",
  );
  const dialog = openDialog({ title: "Which score is wrong?", content });
}
