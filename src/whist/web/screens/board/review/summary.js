/** The whole hand at a glance: the chart and the costliest decisions. */

import { el, fill, setText } from "../../../ui/dom.js";
import { counted } from "../../../words/phrases.js";
import { trickAt } from "../steps.js";
import { chart } from "./chart.js";
import { costliestList } from "./verdicts.js";

/** @import { Choice, Review } from "../../../client/types.js" */

const COSTLIEST_SHOWN = 3;

/**
 * @param {(choice: Choice) => string} verdictOf
 * @param {(step: number) => void} go
 */
export function summary(verdictOf, go) {
  const status = el("p", { class: "muted", role: "status" });
  const [picture, list] = [el("div"), el("div")];
  const heading = el("div", {}, el("h2", {}, "Trick by trick"), status);
  const element = el("section", { class: "panel overview" }, heading, list, picture);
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
    /** @type {(verdict: string) => number} */
    const tally = (verdict) => review.choices.filter((choice) => verdictOf(choice) === verdict).length;
    const mistakes = tally("mistake") ? counted(tally("mistake"), "mistake") : "No mistakes";
    const slips = tally("slip") ? `, ${counted(tally("slip"), "slip")}` : "";
    const luck = tally("unlucky") ? `, and ${counted(tally("unlucky"), "unlucky card")}` : "";
    setText(
      status,
      review.done === review.steps ? `${mistakes}${slips}${luck}. ${review.note ?? ""}` : "So far…",
    );

    const costliest = review.costliest
      .map((play) => review.choices[Math.floor(play / 4)])
      .filter((choice) => ["mistake", "slip", "unlucky"].includes(verdictOf(choice)))
      .slice(0, COSTLIEST_SHOWN);
    fill(list, costliest.length > 0 && costliestList(costliest, (choice) => go(choice.play + 1)));
  }

  return { element, show };
}
