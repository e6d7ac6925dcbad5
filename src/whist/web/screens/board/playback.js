/** The table and its stepper, showing whichever line is chosen. */

import { button, guarded } from "../../ui/controls.js";
import { el } from "../../ui/dom.js";
import { cardName, SEAT_NAMES, seatAfter } from "../../words/cards.js";
import { stepper } from "./stepper.js";
import { trickAt } from "./steps.js";
import { table } from "./table.js";

/** @import { Lines } from "./lines.js" */
/** @import { Scene } from "./table.js" */

/**
 * @param {Lines} lines
 * @param {AbortSignal} left
 */
export function playback(lines, left) {
  const cloth = table();
  const steps = stepper((step) => step !== lines.step && lines.go(step), left);
  const back = button("Real play", backToReal, { icon: "undo" });
  const whatIf = el("div", { class: "what-if" }, el("span", { class: "badge" }, "What if"), back);
  const element = el(
    "div",
    { class: "playback" },
    el("div", { class: "cloth" }, cloth.element, whatIf),
    steps.element,
  );

  function backToReal() {
    lines.backToReal();
    steps.element.querySelector("button")?.focus({ preventScroll: true });
  }

  /** @param {Partial<Scene>} [scene] Anything that is not as the line has it. */
  function show(scene) {
    const { position, current, step, realCard } = lines;
    /** @param {string} card */
    const onPlay = (card) => guarded(() => lines.play(card))();
    cloth.show({ position, checked: current.checked, step, real: realCard, onPlay, ...scene });
    steps.show(step, current.plays.length);
    whatIf.hidden = lines.isReal;
    element.classList.toggle("exploring", !lines.isReal);
  }

  /** The trick on show, for a screen reader. */
  function spoken() {
    const { step } = lines;
    const { leader, cards, winner } = lines.current.checked.tricks[trickAt(step)];
    const down = cards.slice(0, step - 4 * trickAt(step));
    return [
      `${lines.isReal ? "Trick" : "What if, trick"} ${trickAt(step) + 1}.`,
      ...down.map((card, turn) => `${SEAT_NAMES[seatAfter(leader, turn)]}, ${cardName(card)}.`),
      down.length === 4 && winner ? `${SEAT_NAMES[winner]} wins.` : "",
    ].join(" ");
  }

  return { element, show, spoken };
}
