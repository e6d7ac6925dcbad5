/** The standings, a scorecard, and who sits where. */

import { icon } from "../../art/icons.js";
import { trumpLabel } from "../../ui/chips.js";
import { el } from "../../ui/dom.js";
import { panel } from "../../ui/screen.js";
import { SEAT_NAMES, SEATS } from "../../words/cards.js";
import { listed } from "../../words/phrases.js";
import { handsNow, joinedNames, nameNow, restWords, scoreWords, tricksWords, trumpWords } from "./words.js";

/** @import { Drive } from "../../client/types.js" */
/** @import { Children } from "../../ui/dom.js" */

/**
 * @param {string[]} heads
 * @param {Children[][]} rows
 * @param {{figures?: number, marked?: number}} [look] How many last columns are numbers, and a row to pick out.
 */
export function grid(heads, rows, { figures = 0, marked } = {}) {
  /** @param {number} column */
  const look = (column) => (column >= heads.length - figures ? "number" : null);
  const head = heads.map((words, at) => el("th", { scope: "col", class: look(at) }, words));
  const body = rows.map((row, place) =>
    el(
      "tr",
      { class: place === marked ? "highlight" : null },
      row.map((cell, at) => el("td", { class: look(at) }, cell)),
    ),
  );
  return el("table", { class: "data-table" }, el("thead", {}, el("tr", {}, head)), el("tbody", {}, body));
}

/**
 * Where anyone has sat out, the tricks that people took are shown beside the score that ranks them.
 * @type {(drive: Drive, shown?: Drive["standings"]) => HTMLElement}
 */
export function standings(drive, shown = drive.standings) {
  const hasBegun = drive.standings.some(({ tricks }) => tricks);
  const hasScore = drive.duplicate || drive.standings.some(({ score, tricks }) => score !== tricks);
  const isShared = (/** @type {number} */ place) =>
    drive.standings.filter((s) => s.place === place).length > 1;
  const rows = shown.map(({ place, name, cpu, tricks, score, note }) => [
    place && hasBegun ? `${place}${isShared(place) ? "=" : ""}` : "–",
    [cpu && icon("cpu"), " ", el("bdi", {}, name), " ", note && el("small", { class: "drive-note" }, note)],
    ...(hasScore
      ? [el("span", { class: "muted" }, tricks), el("b", {}, scoreWords(drive, score))]
      : [tricks]),
  ]);
  const marked = shown.findIndex(({ competitor }) => competitor === drive.you?.competitor);
  const heads = ["Place", "Name", "Tricks", ...(hasScore ? ["Score"] : [])];
  return grid(heads, rows, { figures: heads.length - 2, marked });
}

/** @param {Drive} drive Who has joined or been listed, before the start. Fixed partners share a line. */
export function playerList(drive) {
  const [all, size] = [joinedNames(drive), drive.movement === "partners" ? 2 : 1];
  const lines = all.flatMap((_, at) => (at % size ? [] : all.slice(at, at + size).join(" and ")));
  const items = lines.map((line) => el("li", {}, el("bdi", {}, line)));
  return panel(`Players: ${all.length}`, el("ul", { class: "drive-names" }, items));
}

/** @param {Drive} drive */
export const restNote = (drive) => (restWords(drive) ? el("p", { class: "muted" }, restWords(drive)) : null);

/** @param {Drive} drive */
export function scorecard(drive) {
  const rows = (drive.you?.scorecard ?? []).map(({ hand, table, partner, tricks, score, game }) => [
    game
      ? el("a", { href: `#/review/${game}/1`, "aria-label": `Review hand ${hand}` }, `Hand ${hand}`)
      : `Hand ${hand}`,
    table ?? "–",
    table ? el("bdi", {}, partner) : el("span", { class: "muted" }, "Not playing"),
    tricks ?? (drive.duplicate ? "–" : "6½"),
    ...(drive.duplicate ? [score === null ? "to come" : scoreWords(drive, score)] : []),
  ]);
  const heads = ["Hand", "Table", "Partner", "Tricks", ...(drive.duplicate ? ["Score"] : [])];
  return grid(heads, rows, { figures: heads.length - 3 });
}

/** @param {Drive} drive The trumps of each hand of this round. */
export const trumpsNow = (drive) =>
  el(
    "p",
    { class: "drive-trumps" },
    handsNow(drive).map((hand) => {
      const suit = drive.suits[hand - 1];
      return el("span", {}, `Hand ${hand}: `, suit ? trumpLabel(suit) : trumpWords(drive, hand));
    }),
  );

/** @type {(drive: Drive, action?: (table: Drive["tables"][number]) => Children) => HTMLElement[]} */
export function seating(drive, action) {
  const tables = drive.tables.map((table) => {
    const seats = [0, 2, 1, 3].map((at) => {
      const from = drive.came_from[table.cards[at]];
      const move = drive.real_cards && from && from !== table.number && el("small", {}, `from table ${from}`);
      const seat = el("abbr", { title: SEAT_NAMES[SEATS[at]] }, SEATS[at]);
      return el("li", {}, seat, el("span", {}, el("bdi", {}, nameNow(drive, table.cards[at])), " ", move));
    });
    const state = el("span", { class: "badge" }, table.hand ? `Hand ${table.hand}` : "Done");
    const scores = table.tricks.map(
      (ns, step) =>
        ns !== null &&
        el(
          "p",
          { class: "drive-entered" },
          icon("check"),
          ` Hand ${handsNow(drive)[step]}: ${tricksWords(ns)}`,
        ),
    );
    const heading = el("h3", {}, `Table ${table.number} `, state);
    return el("div", { class: "drive-table" }, heading, el("ul", {}, seats), scores, action?.(table));
  });
  const resting = drive.sitting_out.map((card) => nameNow(drive, card));
  const rest = resting.length ? [el("p", { class: "drive-resting" }, `Sitting out: ${listed(resting)}`)] : [];
  return [el("div", { class: "drive-tables" }, tables), ...rest];
}
