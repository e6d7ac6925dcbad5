/** How a hand, a game and a rubber were scored, in words and in figures. */

import { icon } from "../../../art/icons.js";
import { el } from "../../../ui/dom.js";
import { sideOf } from "../../../words/cards.js";
import { counted } from "../../../words/phrases.js";
import { usAndThem } from "../places.js";

/** @import { BySide, HandResult } from "../../../client/types.js" */
/** @import { SeatedView } from "../places.js" */

/** @type {(view: SeatedView) => boolean} */
export const wonGame = (view) => view.winner === sideOf(view.seat);

/** @type {(view: SeatedView, result: HandResult) => string} */
export function title(view, result) {
  const [ours, theirs] = usAndThem(view, result.tricks);
  if (view.status === "game_over" && !view.drive) {
    // A single hand names no winner: with poor cards, six tricks may be a good result.
    if (view.format.one_hand) return `Hand over: you took ${counted(ours, "trick")}`;
    return wonGame(view) ? "Game over: you win!" : "Game over: they win";
  }
  return ours > theirs ? "You take the hand" : "They take the hand";
}

/** @type {(view: SeatedView, result: HandResult) => string} The tally, for a screen reader. */
export function tallyWords(view, result) {
  /** @param {BySide} counts */
  const both = (counts) => `us ${usAndThem(view, counts).join(", them ")}`;
  const tricks = `Tricks: ${both(result.tricks)}.`;
  if (view.format.one_hand) return tricks;
  const honours = view.honours === "off" ? "" : ` Points for honours: ${both(result.honour_points)}.`;
  return `${tricks}${honours} Score: ${both(result.after)}, playing to ${view.target}. ${rubberWords(view)}`;
}

/** @type {(view: SeatedView, result: HandResult) => HTMLElement} */
export function headline(view, result) {
  const gameOver = view.status === "game_over";
  const byPoints = gameOver && !view.format.one_hand;
  const [ours, theirs] = usAndThem(view, byPoints ? result.after : result.tricks);
  return el(
    "div",
    { class: `result-headline ${ours > theirs ? "won" : ""}` },
    gameOver && ours > theirs && el("span", { class: "result-trophy" }, icon("trophy")),
    el("p", { class: "result-figures" }, `${ours} – ${theirs}`),
    el("p", { class: "eyebrow" }, byPoints ? "Final score" : "Tricks"),
    view.rubber && gameOver && el("p", { class: "result-note" }, rubberWords(view)),
    view.origin === "lesson" && el("p", { class: "result-note" }, lessonWords(view, result)),
  );
}

/** @type {(view: SeatedView, result: HandResult) => HTMLElement | null} */
export function tallyTable(view, result) {
  if (view.format.one_hand) return null;
  /**
   * @type {(label: string, counts: BySide, show?: (count: number) => string, look?: string) => HTMLElement}
   */
  const row = (label, counts, show = String, look) => {
    const cells = usAndThem(view, counts).map((count) => el("td", { class: "number" }, show(count)));
    return el("tr", { class: look }, el("th", { scope: "row" }, label), cells);
  };
  /** @param {number} count */
  const gain = (count) => (count ? `+${count}` : "0");
  const counts = view.honours !== "off";
  const shortfall = honoursShortfall(view, result);
  const heads = ["Us", "Them"].map((side) => el("th", { scope: "col", class: "number" }, side));
  return el(
    "table",
    { class: "data-table result-tally" },
    shortfall && el("caption", {}, shortfall),
    el("thead", {}, el("tr", {}, el("th", { scope: "col" }, `Hand ${view.hand_number}`), heads)),
    el(
      "tbody",
      {},
      // Until the game ends, the tricks are the headline.
      view.status === "game_over" && row("Tricks", result.tricks),
      row("Points for tricks", result.trick_points, gain),
      counts && row("Honours held", result.honours_held),
      counts && row("Points for honours", result.honour_points, gain),
      row(`Game, to ${view.target}`, result.after, String, "highlight"),
    ),
  );
}

/**
 * Why three or four honours brought less than their two or four points, if they did.
 * @type {(view: SeatedView, result: HandResult) => string | null}
 */
function honoursShortfall({ target }, { honours_withheld: { NS, EW } }) {
  const reason = NS ?? EW;
  const words = {
    game_over: "Tricks count first, and ended the game.",
    capped: `Honours take a side no further than ${target - 1}.`,
    one_short: `Honours do not count for a side at ${target - 1}.`,
  };
  return reason && words[reason];
}

/** @type {(view: SeatedView, result: HandResult) => string} */
function lessonWords(view, result) {
  const [ours, theirs] = usAndThem(view, result.trick_points);
  const scored = `${ours ? "your side" : "they"} would score ${counted(ours || theirs, "point")}`;
  return `Each trick beyond six is a point, so in a game ${scored}.`;
}

/** @param {SeatedView} view */
function rubberWords(view) {
  if (!view.rubber || view.status !== "game_over") return "";
  const { games, winner, points } = view.rubber;
  const side = sideOf(view.seat);
  const won = games.filter((game) => game.winner === side).length;
  const standing = `${won}–${games.length - won} in games`;
  if (winner) {
    return `${winner === side ? "You" : "They"} win the rubber by ${counted(points ?? 0, "point")}: ${standing}.`;
  }
  return `The rubber stands at ${standing}. This one is worth ${counted(games.at(-1)?.value ?? 0, "point")}.`;
}
