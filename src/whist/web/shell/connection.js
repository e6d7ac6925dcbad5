/** Tells the player while the server is out of reach, and waits for it to come back. */

import { icon } from "../art/icons.js";
import { api } from "../client/api.js";
import { ApiError, retryDelay } from "../client/errors.js";
import { announce } from "../ui/announce.js";
import { el, noticeLayer } from "../ui/dom.js";
import { checkRelease } from "./release.js";

/** A blip shorter than this is not worth an alarm. */
const GRACE_MS = 700;

const notice = el(
  "p",
  { class: "connection", role: "alert" },
  icon("offline"),
  "Cannot reach the server. Reconnecting…",
);
/** @type {number | undefined} */
let pending;
let wasAway = false;

/**
 * Call it after every attempt, which also keeps the notice in front as dialogs open and close.
 * @param {boolean} connected
 */
function showConnection(connected) {
  if (!connected) {
    wasAway = true;
    pending ??= setTimeout(raiseNotice, GRACE_MS);
  } else if (wasAway) {
    if (notice.isConnected) announce("Connected again.");
    forgetOutage();
    // A server that was away may have been upgraded.
    checkRelease();
  }
}

/** Take the notice down, since whatever was waiting for the server has stopped. */
export function forgetOutage() {
  clearTimeout(pending);
  pending = undefined;
  wasAway = false;
  notice.remove();
}

function raiseNotice() {
  pending = undefined;
  if (notice.parentElement !== noticeLayer()) noticeLayer().append(notice);
}

/**
 * Follow a game's views, and tell the player of any outage.
 * @param {string} id
 * @param {Omit<import("../client/transport.js").Watcher, "onConnection">} watcher
 * @returns {() => void} Stops watching.
 */
export function watchGame(id, watcher) {
  const stop = api.watchGame(id, { ...watcher, onConnection: showConnection });
  return () => {
    stop();
    forgetOutage();
  };
}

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
