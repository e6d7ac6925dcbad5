/** A waiting table's rules: controls for the host, and a summary for everyone else. */

import { choices, labelled, toggle } from "../../ui/controls.js";
import { el, fill } from "../../ui/dom.js";
import { panel } from "../../ui/screen.js";
import { SETTING_LABELS } from "../../words/settings.js";

/** @import { View } from "../../client/types.js" */
/** @typedef {{level: string, target: string, trumps: string, honours: string, rubber: boolean}} Choice */

const { level, target, trumpType, honours, rubber } = SETTING_LABELS;

/** @type {[key: Exclude<keyof Choice, "rubber">, label: string, names?: Record<string, string>][]} */
const QUESTIONS = [
  ["level", level.label, level.names],
  ["target", target.label, target.names],
  ["trumps", "Trumps", { ...trumpType.names, off: "No trumps" }],
  ["honours", honours.label, honours.names],
];

/**
 * @param {(setup: object) => Promise<void>} send Sends all the rules. It must handle its own errors.
 * @returns {{element: HTMLElement, update: (view: View) => void, sent: () => Promise<void>}}
 */
export function setupPanel(send) {
  /** @type {Choice} The rules that the server has. */
  let agreed;
  /** @type {Choice} Those rules, with the changes that are still being sent. */
  let wanted;
  let unanswered = 0;
  let sending = Promise.resolve();

  /**
   * Send one change at a time, each including those before it, so that quick taps are not lost.
   * @param {Partial<Choice>} change
   */
  function choose(change) {
    wanted = { ...wanted, ...change };
    const { level, rubber, target, ...rules } = wanted;
    unanswered += 1;
    sending = sending.then(async () => {
      await send({ level, rubber, rules: { ...rules, target: Number(target) } });
      unanswered -= 1;
      showAgreed();
    });
  }

  const radios = QUESTIONS.map(([key, label, names = {}]) =>
    choices({
      label,
      className: key === "trumps" ? "segmented two-by-two" : undefined,
      options: Object.entries(names),
      value: "",
      onChange: (value) => choose({ [key]: value }),
    }),
  );
  const rubberSwitch = toggle({
    label: rubber.label,
    value: false,
    onChange: (on) => choose({ rubber: on }),
  });
  const controls = el(
    "div",
    { class: "stack" },
    QUESTIONS.map(([, label], i) => labelled({ label }, radios[i].element)),
    labelled(rubber, rubberSwitch.element),
  );
  const summary = el("dl", { class: "lobby-summary" });

  function showAgreed() {
    if (unanswered) return;
    wanted = agreed;
    for (const [i, [key]] of QUESTIONS.entries()) radios[i].select(agreed[key]);
    rubberSwitch.select(agreed.rubber);
    const lines = QUESTIONS.map(([key, label, names = {}]) => [label, names[agreed[key]]]);
    lines.push(["Match", agreed.rubber ? "A rubber" : "One game"]);
    fill(summary, ...lines.map(([term, value]) => el("div", {}, el("dt", {}, term), el("dd", {}, value))));
  }

  return {
    element: panel("Rules", controls, summary),
    sent: () => sending,
    update(view) {
      agreed = {
        ...view.rules,
        target: String(view.target),
        level: view.level,
        rubber: view.rubber !== null,
      };
      controls.hidden = view.seat === null || view.seat !== view.host;
      summary.hidden = !controls.hidden;
      showAgreed();
    },
  };
}
