/** One leaderboard as a table: its top, the player's own row, and the yardsticks where they fall. */

import { icon } from "../../art/icons.js";
import { el } from "../../ui/dom.js";
import { LEVEL_NAMES } from "../../words/cards.js";
import { scoreLine, tricksPerHand } from "../../words/daily.js";

/** @import { Board } from "../../client/types.js" */

/**
 * @typedef {Board["entries"][number]} Entry
 * @typedef {Board["yardsticks"][number]} Yardstick
 * @typedef {Entry["score"]} Score Null while it would spoil the deals.
 */

const MEDALS = 3;

/** @type {(board: Board, title: string) => HTMLElement} */
export function boardTable(board, title) {
  const sample = (board.entries[0] ?? board.yardsticks[0]).score;
  const columns = !sample ? [] : "points" in sample ? ["Days", "Points"] : ["Score", "Hands", "Tricks"];
  const headings = [
    el("th", { scope: "col", class: "board-rank" }, "Rank"),
    el("th", { scope: "col" }, "Player"),
    ...columns.map((name) => el("th", { scope: "col", class: "number" }, name)),
  ];
  const gap = el(
    "tr",
    { class: "board-gap", "aria-hidden": true },
    el("td", { colspan: headings.length }, "⋯"),
  );
  const [top, rest] = rows(board);
  const body = el("tbody", {}, top, rest.length > 0 && gap, rest);
  return el(
    "table",
    { class: "data-table board", "aria-label": title },
    el("thead", {}, el("tr", {}, headings)),
    body,
  );
}

/**
 * Split the rows into the consecutive ones at the top, and those that come after a gap.
 * @param {Board} board
 */
function rows({ entries, you, yardsticks }) {
  const shown = entries.length;
  const isFarDown = you && !entries.some((entry) => entry.you);
  const placed = [
    ...entries.map((entry, index) => ({ place: index + 1, row: personRow(entry) })),
    ...(isFarDown ? [{ place: Math.max(you.rank, shown + 1), row: personRow(you) }] : []),
    ...yardsticks.map((yardstick) => ({ place: yardstick.after + 0.5, row: yardstickRow(yardstick) })),
  ].sort((a, b) => a.place - b.place);
  const parts = [
    placed.filter(({ place }) => place < shown + 1),
    placed.filter(({ place }) => place >= shown + 1),
  ];
  return parts.map((part) => part.map(({ row }) => row));
}

/** @param {Entry} entry */
function personRow({ rank, name, you, score }) {
  const place = el("span", { class: rank <= MEDALS ? `medal medal-${rank}` : null }, rank.toLocaleString());
  return el(
    "tr",
    { class: you ? "highlight" : null },
    el("td", { class: "board-rank" }, place),
    el("th", { scope: "row" }, el("bdi", {}, name), " ", you && el("span", { class: "badge" }, "You")),
    scoreCells(score),
  );
}

/** @param {Yardstick} yardstick */
function yardstickRow({ level, score }) {
  return el(
    "tr",
    { class: "board-yardstick" },
    el("td", { class: "board-rank" }, icon("cpu"), el("span", { class: "visually-hidden" }, "Yardstick")),
    el("th", { scope: "row" }, `${LEVEL_NAMES[level]} `, el("span", { class: "badge" }, "CPU")),
    scoreCells(score),
  );
}

/** @param {Score} score */
function scoreCells(score) {
  if (!score) return [];
  const values =
    "points" in score
      ? [score.days.toLocaleString(), el("strong", {}, score.points.toLocaleString())]
      : [
          el("strong", { class: score.won ? "won" : "lost" }, scoreLine(score)),
          score.hands,
          tricksPerHand(score),
        ];
  return values.map((value) => el("td", { class: "number" }, value));
}
