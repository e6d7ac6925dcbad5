/** Tells the player while the server is out of reach, and waits for it to come back. */

import { icon } from "../art/icons.js";
import { announce } from "./announce.js";
import { ApiError } from "./api.js";
import { el, frontLayer } from "./dom.js";
import { checkRelease } from "./release.js";

/** A blip shorter than this is not worth an alarm. */
const GRACE_MS = 700;
const WORDS = "Cannot reach the server. Reconnecting…";

const notice = el("p", { class: "connection" }, icon("offline"), WORDS);
/** @type {number | undefined} */
let pending;

/** @param {boolean} connected */
export function showConnection(connected) {
  if (connected) {
    // A server that was away may have been upgraded.
    if (pending !== undefined) checkRelease();
    clearTimeout(pending);
    pending = undefined;
    if (notice.isConnected) announce("Connected again.");
    notice.remove();
  } else if (pending === undefined) {
    pending = setTimeout(() => {
      const layer = frontLayer();
      (layer.querySelector("main") ?? layer).append(notice);
      announce(WORDS);
    }, GRACE_MS);
  }
}

/**
 * How long to wait after so many failures. The spread keeps everyone from coming back at the same instant.
 * @param {number} failures
 */
export const retryDelay = (failures) => Math.min(200 * 2 ** failures, 3000) * (0.75 + Math.random() / 2);

/**
 * Repeat a request that is safe to repeat until the server answers it.
 * @template Answer
 * @param {() => Promise<Answer>} request
 * @param {AbortSignal} signal Gives up, with the last error.
 * @returns {Promise<Answer>}
 */
export async function untilAnswered(request, signal) {
  let failures = 0;
  try {
    for (;;) {
      try {
        return await request();
      } catch (error) {
        if (!(error instanceof ApiError && error.isOutage) || signal.aborted) throw error;
        showConnection(false);
        await new Promise((resolve) => setTimeout(resolve, retryDelay(failures++)));
        signal.throwIfAborted();
      }
    }
  } finally {
    if (failures && !signal.aborted) showConnection(true);
  }
}
