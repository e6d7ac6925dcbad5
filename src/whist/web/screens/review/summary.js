/** The whole hand at a glance: progress, the chart and the costliest decisions. */

import { el, fill } from "../../ui/dom.js";
import { sideOf } from "../../words/cards.js";
import { counted } from "../../words/phrases.js";
import { trickAt } from "./board.js";
import { chart } from "./chart.js";
import { costliestList } from "./verdicts.js";

/** @import { Choice, Review, Seat } from "../../client/types.js" */

const COSTLIEST_SHOWN = 3;

/**
 * @param {Seat} seat
 * @param {(choice: Choice) => string} verdictOf
 * @param {(step: number) => void} go
 */
export function summary(seat, verdictOf, go) {
  const heading = el("h2");
  const progress = el("progress", { "aria-label": "Progress of the review" });
  const status = el("p", { class: "muted", role: "status" });
  const picture = el("div");
  const list = el("div", { class: "stack" });
  const overview = el(
    "section",
    { class: "panel overview" },
    el("div", {}, heading, status),
    progress,
    picture,
  );
  const decisions = el("section", { class: "panel decisions" }, el("h2", {}, "Costliest decisions"), list);
  /** @type {Review | undefined} */
  let shown;

  /**
   * @param {number} step
   * @param {Review} review
   */
  function show(step, review) {
    fill(
      picture,
      chart(review.choices, verdictOf, step ? trickAt(step) : -1, (trick) => go(4 * trick + 4)),
    );
    if (review === shown) return;
    shown = review;
    const winners = review.tricks.flatMap((trick) => trick.winner ?? []);
    const ours = winners.filter((winner) => sideOf(winner) === sideOf(seat)).length;
    fill(heading, `Your side took ${ours} of ${counted(winners.length, "trick")}`);

    const isDone = review.done === review.steps;
    /** @type {(verdict: string) => number} */
    const tally = (verdict) => review.choices.filter((choice) => verdictOf(choice) === verdict).length;
    const luck = review.note ? `. ${review.note}` : `, ${counted(tally("unlucky"), "unlucky card")}.`;
    const words = isDone ? counted(tally("mistake"), "mistake") + luck : "Weighing your cards…";
    if (status.textContent !== words) fill(status, words);
    Object.assign(progress, { max: review.steps || 1, value: review.done, hidden: isDone });

    const costliest = review.costliest
      .map((play) => review.choices[Math.floor(play / 4)])
      .filter((choice) => verdictOf(choice) !== "automatic")
      .slice(0, COSTLIEST_SHOWN);
    const nothing = isDone ? "None of your cards gave anything away. Well played." : "None so far.";
    fill(
      list,
      costliest.length ? costliestList(costliest, (choice) => go(choice.play + 1)) : el("p", {}, nothing),
    );
  }

  return { overview, decisions, show };
}
