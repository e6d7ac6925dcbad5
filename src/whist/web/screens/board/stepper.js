/** Buttons and keys that move through a hand by cards or by tricks. */

import { iconButton } from "../../ui/controls.js";
import { el, fill } from "../../ui/dom.js";
import { trickAt } from "./steps.js";

/**
 * @param {(step: number) => void} go
 * @param {AbortSignal} left
 */
export function stepper(go, left) {
  let [step, last] = [0, 0];
  /** @type {(to: () => number) => () => void} */
  const move = (to) => () => go(Math.min(Math.max(to(), 0), last));
  const previousTrick = move(() => 4 * trickAt(step));
  const previousCard = move(() => step - 1);
  const nextCard = move(() => step + 1);
  const nextTrick = move(() => 4 * Math.floor(step / 4) + 4);
  const back = [
    iconButton("Previous trick", "first", previousTrick),
    iconButton("Previous card", "back", previousCard),
  ];
  const on = [iconButton("Next card", "forward", nextCard), iconButton("Next trick", "last", nextTrick)];
  const place = el("p", { class: "place" });

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    /** @type {Record<string, () => void>} */
    const keys = {
      ArrowLeft: event.shiftKey ? previousTrick : previousCard,
      ArrowRight: event.shiftKey ? nextTrick : nextCard,
      Home: move(() => 0),
      End: move(() => last),
    };
    const isForOthers = event.target instanceof Element && event.target.closest("dialog, input, select");
    if (!keys[event.key] || isForOthers || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    keys[event.key]();
  }
  document.addEventListener("keydown", onKey, { signal: left });

  /** @param {number} to @param {number} length How many cards the line has. */
  function show(to, length) {
    [step, last] = [to, length];
    for (const each of back) each.setAttribute("aria-disabled", String(step === 0));
    for (const each of on) each.setAttribute("aria-disabled", String(step === last));
    const card = step - 4 * trickAt(step);
    fill(
      place,
      el("b", {}, step ? `Trick ${trickAt(step) + 1}` : "The deal"),
      el("span", {}, step ? `card ${card} of 4` : "none played"),
    );
  }

  const attributes = { class: "stepper", role: "group", "aria-label": "Step through the hand" };
  return { element: el("div", attributes, back, place, on), show };
}
