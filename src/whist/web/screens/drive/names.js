/** Typing or pasting the players' names, and checking how they were read before they are saved. */

import { button, iconButton } from "../../ui/controls.js";
import { el, fill, setText } from "../../ui/dom.js";
import { field } from "../../ui/form.js";
import { toast } from "../../ui/toast.js";
import { counted, listed } from "../../words/phrases.js";
import { formDialog } from "./form-dialog.js";
import { tablesWords } from "./words.js";

/** @import { NameList } from "../../client/types.js" */
/** @import { FollowedDrive } from "./following.js" */

/** @type {(drive: FollowedDrive, text?: string) => void} */
export function typeNames(drive, text = drive.view.names.join("\n")) {
  const box = el("textarea", { rows: 8, autofocus: true, spellcheck: "false" }, text);
  const help = [
    "Paste a list from a message, a note or a spreadsheet. You will see how it was read before it is saved.",
    drive.view.movement === "partners" && " Put partners one after the other, or on one line.",
  ];
  const fields = [field("One name a line", box), el("p", { class: "muted" }, help)];
  formDialog(
    { title: "The players", fields, action: "Check the names" },
    () => drive.api.previewNames(box.value),
    (read) => checkNames(drive, box.value, read),
  );
}

/** @type {(drive: FollowedDrive, text: string, read: NameList) => void} */
function checkNames(drive, text, { names, questions, other_readings, left_out }) {
  const list = el("ol", { class: "drive-read-names" });
  const count = el("p", { role: "status" });
  const typed = () => [...list.querySelectorAll("input")].flatMap(({ value }) => value.trim() || []);

  function recount() {
    const all = typed().map((name) => name.toLowerCase());
    for (const input of list.querySelectorAll("input")) {
      const name = input.value.trim().toLowerCase();
      input.setAttribute("aria-invalid", String(all.indexOf(name) !== all.lastIndexOf(name)));
    }
    const again = typed().find((_, at) => all.indexOf(all[at]) < at);
    const warning = again ? ` Unless you change it, the second ${again} is saved with a number.` : "";
    setText(count, countWords(all.length, drive.view.movement === "partners") + warning);
  }
  /** @param {string[]} shown */
  function show(shown) {
    fill(list, shown.map(nameRow));
    recount();
  }
  /** @type {(name: string, at: number) => HTMLElement} */
  function nameRow(name, at) {
    const input = el("input", { value: name, "aria-label": `Name ${at + 1}`, oninput: recount });
    const row = el("li", {}, input, iconButton(`Remove ${name}`, "close", remove));
    function remove() {
      (row.nextElementSibling ?? row.previousElementSibling)?.querySelector("button")?.focus();
      row.remove();
      recount();
    }
    return row;
  }
  function edit() {
    dialog.close();
    typeNames(drive, text);
  }

  const readings = other_readings.map((each) => button(each.label, () => show(each.names)));
  const doubts =
    questions.length > 0 &&
    el(
      "div",
      { class: "drive-questions", role: "alert" },
      questions.map((question) => el("p", {}, question)),
      readings.length > 0 &&
        el(
          "div",
          { class: "row" },
          button("As first read", () => show(names)),
          readings,
        ),
    );
  const skipped =
    left_out.length > 0 &&
    el("p", { class: "muted" }, `Left out: ${listed(left_out.map((line) => `“${line}”`))}.`);
  show(names);
  const dialog = formDialog(
    {
      title: "Check the names",
      fields: [doubts, count, list, skipped],
      otherAction: button("Back to the list", edit),
    },
    () => drive.api.listNames(typed()),
    (view) => {
      drive.accept(view);
      toast(savedWords(view.names, typed()));
    },
  );
}

/** @type {(saved: string[], typed: string[]) => string} */
function savedWords(saved, typed) {
  const changes = saved.flatMap((name, at) =>
    name === typed[at] ? [] : ` ${typed[at]} is saved as ${name}.`,
  );
  return `Saved ${counted(saved.length, "name")}.${changes.join("")}`;
}

/** @type {(names: number, inPairs: boolean) => string} */
function countWords(names, inPairs) {
  if (names < 4) return `${counted(names, "name")}. A drive needs at least 4.`;
  if (inPairs && names % 2) return `${names} names. Fixed partners need an even number.`;
  return `${names} names: ${tablesWords(names)}.`;
}
