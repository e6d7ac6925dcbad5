/** Numbers in words and in tiles, for the Daily, the leaderboards and the statistics. */

import { el } from "../../app/dom.js";

/** @import { Children } from "../../app/dom.js" */
/** @import { Result } from "./types.js" */

const ORDINALS = new Intl.PluralRules("en", { type: "ordinal" });
/** @type {Record<string, string>} */
const ENDINGS = { one: "st", two: "nd", few: "rd" };

/** @type {(rank: number) => string} */
export const ordinal = (rank) => `${rank.toLocaleString()}${ENDINGS[ORDINALS.select(rank)] ?? "th"}`;

/** @type {(count: number, thing: string) => string} */
export const counted = (count, thing) => `${count.toLocaleString()} ${thing}${count === 1 ? "" : "s"}`;

/** @type {(result: Result) => boolean} */
export const isWin = (result) => result.points_for > result.points_against;

/** @type {(result: Result) => string} */
export const scoreLine = (result) => `${result.points_for}–${result.points_against}`;

/** @type {(result: Result) => string} */
export const tricksPerHand = (result) => (result.tricks / result.hands).toFixed(1);

/**
 * Large figures, each above its label.
 * @param {[label: string, value: Children][]} tiles
 */
export function figures(...tiles) {
  const terms = tiles.map(([label, value]) => el("div", {}, el("dt", {}, label), el("dd", {}, value)));
  return el("dl", { class: "figures" }, terms);
}
