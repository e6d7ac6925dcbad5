/** The statistics' pictures: the win rate, recent form and the luck of the deal. */

import { el } from "../../ui/dom.js";
import { counted } from "../../words/phrases.js";

/** @import { Luck, Totals } from "../../client/types.js" */
/** @typedef {Totals["recent"][number]} RecentGame */

const FULL_MARGIN = 5;
/** A luck gauge's width, as a multiple of the margin of error. */
const GAUGE_MARGINS = 4;

/** @type {(share: number | null) => string} */
export const percent = (share) => (share === null ? "–" : `${Math.round(100 * share)}%`);

/** @param {number | null} rate */
export function winRing(rate) {
  const label = el("p", {}, el("strong", {}, percent(rate)), " ", el("span", {}, "win rate"));
  return el("div", { class: "win-ring", style: { "--share": rate ?? 0 } }, label);
}

/**
 * A bar for each game: up for a win and down for a loss, as long as the margin.
 * @param {RecentGame[]} games
 */
export function formChart(games) {
  const said = games.map((game) => `${game.won ? "won" : "lost"} ${game.score_for}–${game.score_against}`);
  const tallest = Math.max(FULL_MARGIN, ...games.map(margin));
  const bars = games.map((game, i) =>
    el("i", {
      class: game.won ? "won" : "lost",
      title: said[i],
      style: { "--height": margin(game) / tallest },
    }),
  );
  const wins = games.filter((game) => game.won).length;
  const caption = `Won ${wins} of the last ${counted(games.length, "game")}, newest on the right. Wins point up; a longer bar is a wider margin.`;
  return [
    el("div", { class: "form-chart", role: "img", "aria-label": `Oldest first: ${said.join(", ")}` }, bars),
    el("p", { class: "muted" }, caption),
  ];
}

/** @type {(game: RecentGame) => number} */
const margin = (game) => Math.abs(game.score_for - game.score_against);

/** @type {(name: string, luck: Luck) => HTMLElement} */
export function luckGauge(name, { dealt, expected, margin }) {
  const margins = (dealt - expected) / margin;
  const place = Math.min(1, Math.max(0, 0.5 + margins / GAUGE_MARGINS));
  const verdict = Math.abs(margins) <= 1 ? "within" : margins > 0 ? "above" : "below";
  const usual = `${Math.max(0, expected - margin).toFixed(2)} to ${(expected + margin).toFixed(2)}`;
  return el(
    "div",
    { class: "luck" },
    el("p", {}, el("span", {}, name), " ", el("strong", {}, dealt.toFixed(2))),
    el("div", { class: "luck-gauge", style: { "--place": place } }),
    el(
      "p",
      { class: "muted" },
      `Chance gives ${expected.toFixed(2)}. You are ${verdict} the usual ${usual}.`,
    ),
  );
}
