/** Keeping a screen up to date with a drive. Looking is also what moves the drive on. */

import { api } from "../../client/api.js";
import { ApiError } from "../../client/errors.js";
import { untilAnswered } from "../../shell/connection.js";
import { el, refill } from "../../ui/dom.js";
import { navigate } from "../../ui/navigation.js";

/** @import { Drive } from "../../client/types.js" */
/** @import { Children } from "../../ui/dom.js" */

const BETWEEN_HANDS_MS = 500;
const USUAL_MS = 2000;
const OVER_MS = 15_000;

/**
 * @param {Drive} first
 * @param {(drive: Drive) => void} draw Called at once, and then with every answer.
 * @param {AbortSignal} left
 * @param {{quiet?: boolean}} [how]
 * @returns {(drive: Drive) => void} Takes the answer to a request of the screen's own.
 */
export function follow(first, draw, left, { quiet = false } = {}) {
  let latest = first;
  /** @param {Drive} drive */
  function accept(drive) {
    latest = drive;
    if (!left.aborted) draw(drive);
  }
  async function look() {
    if (left.aborted) return;
    const known = latest;
    try {
      const drive = await untilAnswered(() => api.drive(first.id).view(quiet), left);
      // Unless the answer to a request has come meanwhile, which may be later still.
      if (latest === known) accept(drive);
    } catch (error) {
      if (left.aborted) return;
      if (!(error instanceof ApiError)) throw error;
      if (error.status === 404) return navigate(location.hash);
    }
    setTimeout(look, pauseAfter(latest));
  }
  draw(first);
  setTimeout(look, pauseAfter(first));
  return accept;
}

/** @param {Drive} drive */
function pauseAfter({ status, paused, game, you }) {
  if (status === "over") return OVER_MS;
  return you?.table && !game && !paused ? BETWEEN_HANDS_MS : USUAL_MS;
}

/**
 * A part of the screen that is drawn again only when its `facts` change.
 * @param {(drive: Drive) => unknown} facts
 * @param {(drive: Drive) => Children} content
 */
export function part(facts, content) {
  const element = el("div", { class: "drive-part" });
  let drawn = "";
  /** @param {Drive} drive */
  function draw(drive) {
    const now = JSON.stringify([facts(drive)]);
    if (now !== drawn) refill(element, content(drive));
    drawn = now;
  }
  return { element, draw };
}
