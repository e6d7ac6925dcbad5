/** Sending the position on show as a link: to look at, as a question, or as a deal to play. */

import { button, choices } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { el, fill } from "../../ui/dom.js";
import { field } from "../../ui/form.js";
import { linkTo } from "../../ui/navigation.js";
import { boardPath, LONGEST_NOTE } from "../../ui/positions.js";
import { copyText, shareText } from "../../ui/share.js";
import { SEAT_NAMES, SEATS } from "../../words/cards.js";
import { isWhole } from "./steps.js";

/** @import { Seat } from "../../client/types.js" */
/** @import { Lines } from "./lines.js" */

/** @typedef {"position" | "question" | "deal"} Kind */

/** @type {[Kind, string][]} */
const KINDS = [
  ["position", "Position"],
  ["question", "Question"],
  ["deal", "Deal to play"],
];

/** @type {(lines: Lines) => HTMLElement} */
export const linkButton = (lines) => button("Send as a link", () => openSharing(lines), { icon: "share" });

/**
 * @param {Lines} lines
 * @param {Kind} kind
 * @param {Seat} seat Who is to play a deal.
 * @param {string} note
 * @returns {{about: string, path?: string}} No path if the position cannot be sent in that way.
 */
function link({ position, current, plays, step, turn }, kind, seat, note) {
  if (kind === "position") {
    const path = boardPath({ ...position, plays: current.plays }, { note, at: step });
    return { path, about: "It opens at this card, with the known hands face up and the coach’s advice." };
  }
  if (kind === "deal") {
    if (!current.checked.deal) return { about: "A deal to play needs all four hands." };
    const path = boardPath({ ...position, seat, plays: [], stakes: null }, { as: kind, note });
    return { path, about: "They play it from the first card, without sight of the other hands." };
  }
  if (!turn || !isWhole(current.checked, turn))
    return { about: "First step to the turn of a seat whose thirteen cards are known." };
  const path = boardPath({ ...position, seat: turn, plays }, { as: kind, note });
  return {
    path,
    about: `They choose ${SEAT_NAMES[turn]}’s card, and only then see the other hands and the answer.`,
  };
}

/** @param {Lines} lines */
function openSharing(lines) {
  /** @type {Kind} */
  let kind = "position";
  let { seat } = lines.position;
  const about = el("p", { class: "muted", role: "status" });
  const note = el("textarea", { rows: 3, maxlength: LONGEST_NOTE, oninput: update });
  const address = el("input", { readonly: true, onfocus: () => address.select() });
  const kinds = choices({
    label: "Send it as",
    options: KINDS,
    value: /** @type {Kind} */ (kind),
    onChange(chosen) {
      kind = chosen;
      update();
    },
  });
  const seats = choices({
    label: "Their seat",
    options: SEATS.map((each) => [each, SEAT_NAMES[each]]),
    value: seat,
    onChange(chosen) {
      seat = chosen;
      update();
    },
  });
  const seatField = el("div", { class: "field" }, "Their seat", seats.element);
  const fields = el(
    "div",
    { class: "stack" },
    seatField,
    field("Note (optional)", note),
    field("Link", address),
  );
  const share = button("Share", () => shareText(address.value), { icon: "share" });
  const copy = button("Copy link", () => copyText(address.value, "Link copied."), {
    kind: "primary",
    icon: "copy",
  });

  function update() {
    const { about: words, path } = link(lines, kind, seat, note.value.trim());
    fill(about, words);
    address.value = path ? linkTo(path) : "";
    seatField.hidden = kind !== "deal";
    for (const each of [fields, share, copy]) each.hidden = !path;
  }

  update();
  const actions = ["share" in navigator && share, copy];
  openDialog({ title: "Send as a link", content: [kinds.element, about, fields], actions });
}
