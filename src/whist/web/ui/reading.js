/** What one seat can know of the three hidden hands. Its styles are in styles/coach.css. */

import { SEAT_NAMES, SUITS, suitOf } from "../words/cards.js";
import { cardChip } from "./chips.js";
import { openDialog } from "./dialog.js";
import { el } from "./dom.js";
import { prose } from "./prose.js";

/** @import { HiddenHand, Piece } from "../client/types.js" */

/**
 * @param {HiddenHand[]} hands Clockwise from the reader.
 * @param {string} introduction
 */
export function openReading(hands, introduction) {
  openDialog({
    title: "Reading the cards",
    className: "wide",
    content: [
      el("p", { class: "muted" }, introduction),
      el("div", { class: "reading" }, el("div", { class: "clues" }, hands.map(clues)), honours(hands)),
    ],
  });
}

/** @type {(hand: HiddenHand, place: number) => HTMLElement} */
function clues({ seat, certain, suggested }, place) {
  /** @type {(kind: string, lines: Piece[][]) => HTMLElement[]} */
  const items = (kind, lines) =>
    lines.map((line) =>
      el("li", {}, el("span", { class: `badge ${kind.toLowerCase()}` }, kind), prose(line)),
    );
  const known = [...items("Certain", certain), ...items("Likely", suggested)];
  return el(
    "section",
    {},
    el("h3", {}, SEAT_NAMES[seat], el("small", {}, ["on the left", "partner", "on the right"][place])),
    known.length ? el("ul", {}, known) : el("p", { class: "muted" }, "Has given nothing away."),
  );
}

/** @param {HiddenHand[]} hands */
function honours(hands) {
  const missing = Object.keys(hands[0].honours);
  const cards = SUITS.flatMap((suit) => missing.filter((card) => suitOf(card) === suit));
  if (!cards.length) return el("p", { class: "muted" }, "No ace, king, queen or jack is hidden.");
  const heads = ["Who has", ...hands.map(({ seat }) => SEAT_NAMES[seat])];
  const rows = cards.map((card) =>
    el(
      "tr",
      {},
      el("th", { scope: "row" }, cardChip(card)),
      hands.map((hand) => chance(hand.honours[card])),
    ),
  );
  const head = el("tr", {}, ...heads.map((name) => el("th", { scope: "col" }, name)));
  return el("table", { class: "honours" }, el("thead", {}, head), el("tbody", {}, rows));
}

/** @param {number} share To the nearest five points, which is as near as it can be trusted. */
function chance(share) {
  const percent = Math.min(95, Math.max(5, 5 * Math.round(20 * share)));
  const edge = share < 0.05 ? "<" : share > 0.95 ? ">" : "";
  const words = share === 1 ? "Yes" : share === 0 ? "No" : `${edge}${percent}%`;
  return el("td", { class: share ? null : "muted", style: { "--share": share } }, words);
}
