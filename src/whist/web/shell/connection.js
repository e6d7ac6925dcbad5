/** Tells the player while the server is out of reach, and waits for it to come back. */

import { icon } from "../art/icons.js";
import { api } from "../client/api.js";
import { ApiError, retryDelay } from "../client/errors.js";
import { announce } from "../ui/announce.js";
import { el, noticeLayer } from "../ui/dom.js";
import { checkRelease } from "./release.js";

/** An outage shorter than this shows no notice. */
const GRACE_MS = 700;

const notice = el(
  "p",
  { class: "connection", role: "alert" },
  icon("offline"),
  "Cannot reach the server. Reconnecting…",
);
/** @type {number | undefined} */
let pending;
let wasDisconnected = false;

/**
 * Show or hide the notice. Call it after every attempt, so that the notice stays in front of any new dialog.
 * @param {boolean} connected
 */
function showConnection(connected) {
  if (!connected) {
    wasDisconnected = true;
    pending ??= setTimeout(showNotice, GRACE_MS);
  } else if (wasDisconnected) {
    if (notice.isConnected) announce("Connected again.");
    clearOutage();
    // A server that was away may have been upgraded.
    checkRelease();
  }
}

/** Remove the notice. Call it when nothing is waiting for the server any more. */
export function clearOutage() {
  clearTimeout(pending);
  pending = undefined;
  wasDisconnected = false;
  notice.remove();
}

function showNotice() {
  pending = undefined;
  if (notice.parentElement !== noticeLayer()) noticeLayer().append(notice);
}

/**
 * Follow a game's views, and tell the player of any outage.
 * @param {string} id
 * @param {Omit<import("../client/transport.js").Watcher, "onConnection">} watcher
 * @returns {() => void} Stops watching.
 */
export const watchGame = (id, watcher) =>
  showingOutages((onConnection) => api.watchGame(id, { ...watcher, onConnection }));

/**
 * Start watching something, and tell the player of any outage.
 * @param {(onConnection: (connected: boolean) => void) => () => void} start Returns a function that stops it.
 * @returns {() => void} Stops watching.
 */
export function showingOutages(start) {
  const stop = start(showConnection);
  return () => {
    stop();
    clearOutage();
  };
}

/**
 * Repeat a request that is safe to repeat until the server answers it.
 * @template Answer
 * @param {() => Promise<Answer>} request
 * @param {AbortSignal} signal Aborting it stops the retries.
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
