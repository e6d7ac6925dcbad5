/** The playing rating: the number, where it stands among the CPU levels, its history and its parts. */

import { api } from "../../client/api.js";
import { ApiError } from "../../client/errors.js";
import { button } from "../../ui/controls.js";
import { el, fill, refill, setText } from "../../ui/dom.js";
import { navigate } from "../../ui/navigation.js";
import { openNextPuzzle } from "../../ui/puzzles.js";
import { ratingGraph } from "../../ui/rating-graph.js";
import { panel } from "../../ui/screen.js";
import { LEVEL_NAMES } from "../../words/cards.js";
import { counted } from "../../words/phrases.js";

/** @import { Level, Rating } from "../../client/types.js" */

const PART_NAMES = { leads: "Leads", following: "Following suit", ruffing: "Ruffing", discards: "Discards" };
const ABOUT =
  "Each card that you chose is judged on what you could know, so good and bad deals count alike. 100 points is a tenth of a trick a hand. Only you can see it.";
/** The margin that holds the true rating about 19 times in 20, in standard errors. */
const MARGIN_ERRORS = 2;
const SCALE_SPARE_POINTS = 80;
/** A part's bar is full at this many tricks a hand, unless some part costs more. */
const FULL_BAR_TRICKS = 0.25;

/**
 * The panel goes on asking for hands to be judged until none is waiting, or the player leaves.
 * @param {Rating} first
 * @param {AbortSignal} left
 */
export function ratingPanel(first, left) {
  const body = el("div", { class: "rating" });
  const progress = el("p", { class: "muted rating-progress" });
  let latest = first;

  async function judgeTheRest() {
    try {
      while (latest.waiting && !left.aborted) {
        setText(progress, `Judging your play: ${counted(latest.waiting, "hand")} to go…`);
        latest = await api.rating({ judge: true });
        refill(body, content(latest));
      }
      fill(progress);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      const waiting = `${counted(latest.waiting, "hand")} could not be judged just now. `;
      fill(progress, waiting, button("Try again", judgeTheRest, { kind: "quiet" }));
    }
  }

  fill(body, content(first));
  judgeTheRest();
  return panel("Your playing rating", body, progress);
}

/** @param {Rating} own */
function content(own) {
  const { rating, error, hands, history } = own;
  if (rating === null || error === null) {
    const tooFew = `Too few hands to say yet. A rating needs ${own.fewest_hands} hands from games with no hint or undo, and you have ${hands || "none"}.`;
    return el("div", { class: "stack" }, el("p", {}, tooFew), el("p", { class: "muted" }, ABOUT));
  }
  const margin = MARGIN_ERRORS * error;
  const levels = Object.entries(own.levels).map(
    ([level, points]) =>
      /** @type {[string, number]} */ ([LEVEL_NAMES[/** @type {Level} */ (level)], points]),
  );
  const source = hands > own.latest_hands ? `your latest ${own.latest_hands} hands` : counted(hands, "hand");
  const points = history.map((point) => ({ ...point, margin: MARGIN_ERRORS * point.error }));
  return [
    el(
      "div",
      { class: "stack" },
      el(
        "p",
        { class: "rating-number" },
        el("strong", {}, rating),
        ` give or take ${margin}, from ${source}`,
      ),
      scale(rating, margin, levels),
      points.length > 1 && ratingGraph("Your playing rating", points, levels),
      own.change && el("p", {}, changeWords(own.change)),
    ),
    el("div", { class: "stack" }, partsTable(own), practice(own), el("p", { class: "muted" }, ABOUT)),
  ];
}

/** @type {(rating: number, margin: number, levels: [string, number][]) => HTMLElement} */
function scale(rating, margin, levels) {
  const shown = [rating - margin, rating + margin, ...levels.map(([, points]) => points)];
  const [low, high] = [Math.min(...shown) - SCALE_SPARE_POINTS, Math.max(...shown) + SCALE_SPARE_POINTS];
  /** @type {(points: number) => string} */
  const along = (points) => `${(100 * (points - low)) / (high - low)}%`;
  const said = `You are at ${rating}. ${levels.map(([name, points]) => `${name} is at ${points}.`).join(" ")}`;
  return el(
    "div",
    { class: "rating-scale", role: "img", "aria-label": said },
    el("i", { style: { left: along(rating - margin), width: along(low + 2 * margin) } }),
    levels.map(([name, points]) => el("span", { style: { left: along(points) } }, `${name} ${points}`)),
    el("b", { style: { left: along(rating) } }),
  );
}

/** @param {NonNullable<Rating["change"]>} change */
function changeWords({ hands, points, error }) {
  if (Math.abs(points) <= MARGIN_ERRORS * error)
    return `No clear change yet between your latest ${hands} hands and those before them.`;
  const verdict = points > 0 ? "You are getting better" : "Your play has slipped";
  return `${verdict}: your latest ${hands} hands rate ${Math.abs(points)} ${points > 0 ? "above" : "below"} those before them.`;
}

/** @param {Rating} own */
function partsTable({ parts, weakest }) {
  const fullBar = Math.max(FULL_BAR_TRICKS, ...parts.map(({ cost }) => cost));
  const rows = parts.map(({ part, cost }) =>
    el(
      "tr",
      { class: part === weakest ? "highlight" : null },
      el("th", { scope: "row" }, PART_NAMES[part]),
      el(
        "td",
        {},
        el(
          "span",
          { class: "rating-cost", style: { "--share": Math.max(0, cost) / fullBar } },
          Math.max(0, cost).toFixed(2),
        ),
      ),
    ),
  );
  const head = ["Part of the play", "Tricks lost a hand"].map((name) => el("th", { scope: "col" }, name));
  return el("table", { class: "data-table" }, el("thead", {}, el("tr", {}, head)), el("tbody", {}, rows));
}

/** @param {Rating} own */
function practice({ parts, weakest }) {
  const weak = parts.find(({ part }) => part === weakest);
  if (!weak) return el("p", {}, "No part of your play is clearly costing you tricks.");
  return el(
    "div",
    { class: "stack" },
    el("p", {}, `You have most to gain in ${PART_NAMES[weak.part].toLowerCase()}.`),
    el(
      "div",
      { class: "row" },
      button("Take the lesson", () => navigate(`/lesson/${weak.lesson}`), { icon: "book" }),
      button("Try its puzzles", () => openNextPuzzle(weak.theme), { icon: "puzzle" }),
    ),
  );
}
