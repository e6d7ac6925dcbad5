/** The time left in the day. It counts down from the server's figure, and never reads the browser's clock. */

import { el } from "./dom.js";

const TICK_MS = 250;

/**
 * @param {() => void} onMidnight Called when the count reaches zero, once for each `set`.
 * @param {AbortSignal} left
 * @returns {{element: HTMLElement, set: (seconds: number) => void}}
 */
export function countdown(onMidnight, left) {
  const element = el("span", { role: "timer" });
  /** @type {number | null} */
  let endsAt = null;

  function tick() {
    if (endsAt === null) return;
    const seconds = Math.max(0, Math.ceil((endsAt - performance.now()) / 1000));
    const parts = [seconds / 3600, (seconds / 60) % 60, seconds % 60];
    element.textContent = parts.map((part) => String(Math.floor(part)).padStart(2, "0")).join(":");
    if (seconds > 0) return;
    endsAt = null;
    onMidnight();
  }

  const timer = setInterval(tick, TICK_MS);
  left.addEventListener("abort", () => clearInterval(timer));
  return {
    element,
    set(seconds) {
      endsAt = performance.now() + seconds * 1000;
      tick();
    },
  };
}
