/** Setting up a position in three parts: the cards, the trumps and the tricks. */

import { api } from "../../../client/api.js";
import { untilAnswered } from "../../../shell/connection.js";
import { button, choices, guarded } from "../../../ui/controls.js";
import { confirm } from "../../../ui/dialog.js";
import { el, fill, setText } from "../../../ui/dom.js";
import { navigate, remember } from "../../../ui/navigation.js";
import { boardPath } from "../../../ui/positions.js";
import { boardLayout } from "../layout.js";
import { recordOf } from "../lines.js";
import { picker } from "../picker.js";
import { isWhole } from "../steps.js";
import { table } from "../table.js";
import { cardsPart } from "./cards.js";
import { emptyDraft, saveDraft } from "./draft.js";
import { tricksPart } from "./tricks.js";
import { trumpsPart } from "./trumps.js";

/** @import { CheckedPosition, Seat } from "../../../client/types.js" */
/** @import { Position } from "../../../ui/positions.js" */

/** @typedef {"cards" | "trumps" | "tricks"} PartName */

/**
 * What the three parts share.
 * @typedef {object} Setup
 * @property {Position} position
 * @property {CheckedPosition} checked
 * @property {PartName} part
 * @property {number | null} correcting The place of a played card that is to be replaced.
 * @property {(change: () => string | void) => void} edit Makes a change, which may return words to show.
 */

/**
 * @typedef {object} Part
 * @property {HTMLElement} above Shown above the picker.
 * @property {HTMLElement} [below]
 * @property {() => {seat?: Seat, play?: number}} question What the picker needs to know.
 * @property {(card: string) => string | void} pick
 * @property {() => {prompt: string, picker?: Omit<Parameters<ReturnType<typeof picker>["show"]>[0], "refused">}} show
 */

/** @type {[PartName, string][]} */
const PARTS = [
  ["cards", "1. Cards"],
  ["trumps", "2. Trumps"],
  ["tricks", "3. Tricks"],
];

/** @type {(position: Position) => boolean} */
const isDealt = ({ dealer, trump }) => dealer !== undefined && trump !== undefined;

/** @type {(position: Position, question?: ReturnType<Part["question"]>) => Promise<CheckedPosition>} */
function check(position, question) {
  // Until the dealer and trumps are chosen, only the hands can be checked.
  const { dealer = "N", trump = null, turned } = position;
  const known = { ...position, dealer, trump, turned: isDealt(position) ? turned : null };
  return api.checkPosition({
    position: recordOf(known, isDealt(position) ? position.plays : []),
    ...question,
  });
}

/** @type {(position: Position, checked: CheckedPosition) => PartName} The first part that needs work. */
function firstPart(position, checked) {
  if (checked.fault) return checked.fault.play === null ? "cards" : "tricks";
  if (!isWhole(checked, position.seat)) return "cards";
  return isDealt(position) ? "tricks" : "trumps";
}

/**
 * @param {HTMLElement} root
 * @param {Position} position
 * @param {AbortSignal} left
 */
export async function showSetup(root, position, left) {
  const checked = await check(position);
  /** @type {Setup} */
  const setup = { position, checked, part: firstPart(position, checked), correcting: null, edit };
  if (history.state?.part && !checked.fault) setup.part = history.state.part;
  const parts = { cards: cardsPart(setup), trumps: trumpsPart(setup), tricks: tricksPart(setup) };
  setup.checked = await check(position, parts[setup.part].question());
  if (left.aborted) return;
  let edits = Promise.resolve();
  /** Whether Next has moved on, so that the keyboard should follow it. */
  let wantsFocus = false;

  const cloth = table();
  const cards = picker((card) => edit(() => parts[setup.part].pick(card)));
  const status = el("p", { class: "picker-status", role: "status" });
  const tabs = choices({
    label: "Part",
    options: PARTS,
    value: setup.part,
    onChange: (part) => edit(() => open(part)),
  });
  const next = button("", () => edit(goOn), { kind: "primary" });
  const all = Object.values(parts);
  const editor = el(
    "section",
    { class: "panel setup", "aria-label": "Set up a position" },
    tabs.element,
    all.map((part) => part.above),
    status,
    cards.element,
    el("div", { class: "row actions" }, button("Start again", startAgain, { kind: "quiet" }), next),
    all.map((part) => part.below),
    el(
      "p",
      { class: "muted typing" },
      "In the pack you can type: S, H, D or C goes to a suit, and a rank picks its card.",
    ),
  );
  boardLayout(
    root,
    { title: "Analysis board", back: "/history" },
    el("div", { class: "playback" }, cloth.element),
    editor,
  );
  draw();

  /**
   * Each change waits until the last has been checked, so that quick taps are neither lost nor judged too soon.
   * @type {Setup["edit"]}
   */
  function edit(change) {
    const apply = guarded(async () => {
      if (left.aborted) return;
      const words = change();
      if (left.aborted) return;
      saveDraft(setup.position);
      remember({ part: setup.part });
      setup.checked = await untilAnswered(() => check(setup.position, parts[setup.part].question()), left);
      draw(words || undefined);
    });
    edits = edits.then(apply).catch((error) => {
      if (!left.aborted) reportError(error);
    });
  }

  /** @param {PartName} part */
  function open(part) {
    Object.assign(setup, { part, correcting: null });
  }

  function goOn() {
    const { position, checked, part } = setup;
    if (part === "cards") open("trumps");
    else if (!isDealt(position)) {
      open("trumps");
      return "Choose the dealer and the trumps first.";
    } else if (part === "trumps") open("tricks");
    else if (checked.fault) open(firstPart(position, checked));
    else if (!isWhole(checked, position.seat)) {
      open("cards");
      return "The coach needs all thirteen of your cards.";
    } else {
      remember({ part: null });
      navigate(boardPath(position));
      remember({ followsSetup: true });
    }
    wantsFocus = true;
  }

  async function startAgain() {
    const message = "This clears every card on the board.";
    if (!(await confirm({ title: "Start again?", message, action: "Clear the board", danger: true }))) return;
    edit(() => {
      setup.position = emptyDraft();
      open("cards");
    });
  }

  /** @param {string} [words] They take the place of the part's prompt. */
  function draw(words) {
    const { position, checked, part } = setup;
    const shown = parts[part].show();
    for (const [name, each] of Object.entries(parts))
      for (const element of [each.above, each.below]) element?.toggleAttribute("hidden", name !== part);
    tabs.select(part);
    cards.element.hidden = !shown.picker;
    if (shown.picker) cards.show({ ...shown.picker, refused: checked.refused });
    const trouble = words ?? (setup.correcting === null ? checked.fault?.cause : undefined);
    setText(status, trouble ?? shown.prompt);
    status.classList.toggle("error", Boolean(trouble));
    fill(next, part === "tricks" ? "Ask the coach" : "Next");
    cloth.show({ position, checked, step: checked.playable.length - 1 });
    if (wantsFocus && part === "trumps") parts.trumps.above.querySelector("input")?.focus();
    else if (wantsFocus) cards.focus();
    wantsFocus = false;
  }
}
