/** What is typed in a drive with real cards: the names, and the tricks. */

import { api } from "../../client/api.js";
import { button, guarded } from "../../ui/controls.js";
import { confirm, openDialog } from "../../ui/dialog.js";
import { el, setText } from "../../ui/dom.js";
import { field, form } from "../../ui/form.js";
import { toast } from "../../ui/toast.js";
import { counted, listed } from "../../words/phrases.js";
import { tablesWords } from "./words.js";

/** @import { Drive } from "../../client/types.js" */
/** @import { Children } from "../../ui/dom.js" */
/** @typedef {(drive: Drive) => void} Accept */

/**
 * The dialog closes before `accept` is called, or what that says aloud would go with it.
 * @type {(title: string, fields: Children, save: () => Promise<Drive>, accept: Accept) => void}
 */
function formDialog(title, fields, save, accept) {
  async function send() {
    const saved = await save();
    dialog.close();
    accept(saved);
  }
  const content = form("stack", send, fields);
  const actions = el("button", { class: "button primary", form: content.id }, "Save");
  const dialog = openDialog({ title, content, actions });
}

/** @type {(drive: Drive, accept: Accept) => void} */
export function typeNames(drive, accept) {
  const box = el("textarea", { rows: 8, autofocus: true, spellcheck: "false" }, drive.names.join("\n"));
  const count = el("p", { role: "status" });
  function recount() {
    const { length } = namesIn(box.value);
    const seats = length >= 4 && drive.status === "waiting" ? `: ${tablesWords(length)}` : "";
    setText(count, `${counted(length, "name")}${seats}.`);
  }
  box.addEventListener("input", recount);
  recount();
  const help = [
    drive.movement === "partners" && "Put partners one after the other. ",
    drive.status !== "waiting" &&
      "Type over a name to replace someone. A name added at the end plays from the next round.",
  ];
  const fields = [field("One name a line", box), count, el("p", { class: "muted" }, help)];
  formDialog("The players", fields, () => api.drive(drive.id).name(namesIn(box.value)), accept);
}

/**
 * A pasted list may be one line with commas, a spreadsheet's row, or its columns of first and last names.
 * @param {string} text
 */
function namesIn(text) {
  // A phone's contacts come with marks of direction, which nobody can see to delete.
  const typed = text.replace(/[\u200e\u200f\u202a-\u202e\u2066-\u2069]/g, "").trim();
  const names = typed.split(typed.includes("\n") ? "\n" : /[,;\t]/);
  return names.flatMap(
    (name) =>
      name
        .replaceAll("\t", " ")
        .replace(/[,;]\s*$/, "")
        .trim() || [],
  );
}

/**
 * @param {Drive} drive
 * @param {{hand: number, table: number, cards: number[], ns?: number}} at `ns` is the figure to be corrected.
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
  /** @param {boolean} reseat */
  function enter(reseat) {
    const [NS, EW] = inputs.map((input) => input.valueAsNumber);
    return api.drive(drive.id).enter({ hand, table, NS, EW, reseat });
  }
  /** @param {Drive} after */
  async function saved(after) {
    toast(`Saved: table ${table}, hand ${hand}, ${inputs.map((input) => input.value).join("–")}.`);
    accept(after);
    const wasLastRound = Math.ceil(hand / after.hands_a_round) === after.round - 1;
    if (after.may_reseat && wasLastRound && (await mayReseat(after))) accept(await enter(true));
  }
  formDialog(
    `Table ${table}, hand ${hand}`,
    fields,
    () => enter(false),
    (after) => guarded(() => saved(after))(),
  );
}

/** @param {Drive} drive */
const mayReseat = ({ round }) =>
  confirm({
    title: `Change the seats for round ${round}?`,
    message: `By the corrected score, the wrong pair moved. If round ${round} has been dealt already, keep the seats.`,
    action: "Change the seats",
    cancel: "Keep the seats",
  });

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
