/** The seconds until a friends' table goes on without someone. */

import { icon } from "../../../art/icons.js";
import { el } from "../../../ui/dom.js";
import { namesOf } from "../words.js";

/** @import { SeatedView } from "../places.js" */

const TICK_MS = 250;

/**
 * When each countdown ends. A view has only the seconds left when it was sent.
 * @type {WeakMap<object, number>}
 */
const deadlines = new WeakMap();

/**
 * Record when the countdown of a newly received view ends.
 * @param {SeatedView} view
 */
export function startCountdown({ countdown }) {
  if (countdown && !deadlines.has(countdown))
    deadlines.set(countdown, performance.now() + countdown.seconds * 1000);
}

/** @type {(countdown: object) => number} */
export const secondsLeft = (countdown) => ((deadlines.get(countdown) ?? 0) - performance.now()) / 1000;

/**
 * A line that keeps itself up to date for as long as it is on the page.
 * @param {SeatedView} view
 */
export function countdownLine(view) {
  const { countdown } = view;
  if (!countdown) return null;
  const clock = el("b");
  const tick = () => {
    clock.textContent = `${Math.max(0, Math.ceil(secondsLeft(countdown)))}\u00a0s`;
    setTimeout(() => clock.isConnected && tick(), TICK_MS);
  };
  tick();
  return el(
    "span",
    { class: "table-countdown", role: "timer" },
    icon("clock"),
    " ",
    countdownWords(view),
    " ",
    clock,
  );
}

/**
 * The countdown's sentence, up to the number of seconds.
 * @param {SeatedView} view
 */
export function countdownWords(view) {
  if (!view.countdown) return "";
  const { reason, seats } = view.countdown;
  if (reason === "next_hand") return "The next deal comes in";
  if (seats.includes(view.seat)) return "A CPU player will play for you in";
  const names = namesOf(view, seats);
  if (reason === "slow") return `Waiting for ${names}. A CPU player steps in after`;
  return `${names} ${seats.length === 1 ? "is" : "are"} away. A CPU player steps in after`;
}
