/** What the reviews of the player's hands add up to. */

import { el } from "../../ui/dom.js";
import { figures } from "../../ui/figures.js";
import { prose } from "../../ui/prose.js";
import { counted } from "../../words/phrases.js";

/** @import { Period } from "../../client/types.js" */

/** A trend is stated only when each half of the chart has at least this many hands. */
const LEAST_TO_COMPARE = 5;

/** @param {Period["reviewed"]} reviewed */
export function reviewedHands({ hands, tricks_lost_per_hand, recent, commonest }) {
  if (tricks_lost_per_hand === null) {
    const words = "Review a hand from a game, and the tricks that your mistakes cost will show here.";
    return [el("p", { class: "muted" }, words)];
  }
  const habits = commonest.map(({ title, times, lesson }) =>
    el("li", {}, el("b", {}, title), el("span", { class: "badge" }, counted(times, "time")), prose(lesson)),
  );
  return [
    figures(
      ["Hands reviewed", hands.toLocaleString()],
      ["Tricks lost a hand", tricks_lost_per_hand.toFixed(1)],
    ),
    lossChart(recent),
    el(
      "p",
      { class: "muted" },
      `Tricks lost to mistakes in each hand, newest on the right. ${trend(recent)}`,
    ),
    habits.length > 0 && el("h3", {}, "Your commonest mistakes"),
    habits.length > 0 && el("ol", { class: "habits" }, habits),
  ];
}

/** @param {number[]} losses */
function lossChart(losses) {
  const tallest = Math.max(1, ...losses);
  const said = losses.map((lost) => lost.toFixed(1));
  const bars = losses.map((lost, place) =>
    el("i", { class: lost ? null : "clean", title: said[place], style: { "--height": lost / tallest } }),
  );
  const label = `Tricks lost, oldest first: ${said.join(", ")}`;
  return el("div", { class: "loss-chart", role: "img", "aria-label": label }, bars);
}

/** @param {number[]} losses */
function trend(losses) {
  const half = Math.floor(losses.length / 2);
  if (half < LEAST_TO_COMPARE) return "";
  const [before, lately] = [losses.slice(-2 * half, -half), losses.slice(-half)].map((some) =>
    (some.reduce((sum, lost) => sum + lost) / half).toFixed(1),
  );
  return `Your last ${half} averaged ${lately}, and the ${half} before them ${before}.`;
}
