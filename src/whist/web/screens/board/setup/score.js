/** The score before the hand, which can change the best card. */

import { el, fill } from "../../../ui/dom.js";
import { field } from "../../../ui/form.js";

/** @import { Position } from "../../../ui/positions.js" */
/** @import { Setup } from "./index.js" */

const GOALS = { "": "Most tricks", 5: "Game to 5", 7: "Game to 7", 9: "Game to 9" };
const HONOURS = { off: "Off", capped: "On", traditional: "Traditional" };

/** @type {(names: object) => HTMLElement[]} */
const options = (names) => Object.entries(names).map(([value, name]) => el("option", { value }, name));

/** @param {Setup} setup */
export function scoreFields(setup) {
  const [goal, honours, ns, ew] = [GOALS, HONOURS, {}, {}].map((names) =>
    el("select", { onchange }, options(names)),
  );
  const ofTheGame = [field("Honours", honours), field("North–South", ns), field("East–West", ew)];
  const fields = el("div", { class: "score-fields" }, field("Playing for", goal), ofTheGame);
  const open = Boolean(setup.position.stakes);
  const element = el("details", { class: "numbers", open }, el("summary", {}, "Score (optional)"), fields);

  function onchange() {
    const target = Number(goal.value);
    const [NS, EW] = [ns, ew].map((points) => Math.min(Number(points.value), target - 1));
    const stakes = target ? { score: { NS, EW }, target, honours: honours.value } : null;
    setup.edit(() => {
      setup.position.stakes = /** @type {Position["stakes"]} */ (stakes);
    });
  }

  function show() {
    const { stakes } = setup.position;
    goal.value = `${stakes?.target ?? ""}`;
    for (const each of ofTheGame) each.hidden = !stakes;
    if (!stakes) return;
    for (const points of [ns, ew]) fill(points, options([...Array(stakes.target).keys()]));
    [honours.value, ns.value, ew.value] = [stakes.honours, `${stakes.score.NS}`, `${stakes.score.EW}`];
  }

  return { element, show };
}
