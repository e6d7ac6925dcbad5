/** The transport to Python in a worker. A worker that dies is replaced, and its requests are sent again. */

import { ApiError } from "../errors.js";
import { memory } from "./memory.js";
import { whenServed } from "./release-files.js";

/** @import { Transport, Watcher } from "../transport.js" */
/** @import { View } from "../types.js" */

/**
 * @typedef {{number: number, method: string, path: string, content: Uint8Array}} Request
 * @typedef {{player: string, watched: string[], request?: Request}} ToWorker
 * @typedef {object} FromWorker A message from the worker. Each has one of these properties.
 * @property {true} [downloaded]
 * @property {true} [started]
 * @property {true} [stored] A record has changed.
 * @property {string} [failure] Why it could not start.
 * @property {{number: number, status: number, body: any}} [answer]
 * @property {View} [view]
 * @property {true} [stale] Another tab has played.
 * @property {boolean} [thinking]
 * @property {string} [problem] Why a CPU player's card could not be stored.
 */

const SILENCE_MS = 60_000;
/** Long enough for the runtime to come over a slow line. What has come is kept for the next try. */
const DOWNLOAD_DEADLINE_MS = 180_000;
const START_DEADLINE_MS = 45_000;

/** Python could not be started, so the request was never made. */
export class CannotStart extends ApiError {
  /** @param {string} reason */
  constructor(reason) {
    super(500, `This browser could not start the game on the device (${reason.slice(0, 120)}).`);
  }
}

/** @type {Map<number, {request: Request, crashes: number, resolve: (body: unknown) => void, reject: (error: ApiError) => void}>} */
const pending = new Map();
/** @type {Set<{id: string} & Watcher>} */
const watchers = new Set();
/** @type {Promise<Worker> | null} */
let worker = null;
let nextNumber = 0;
let hasStarted = false;
let isThinking = false;
/** @type {number | undefined} */
let watchdog;
/** @type {number | undefined} */
let deadline;

/**
 * Fires "notice" with a sentence for the player, "stored" when a record has changed, and "status" when
 * `failure` has or a sync has ended. `failure` says why Python could not start, until a later try succeeds.
 */
export const engine = Object.assign(new EventTarget(), { failure: "" });
/** @param {string} sentence */
export const notify = (sentence) => engine.dispatchEvent(new CustomEvent("notice", { detail: sentence }));

export function startEngine() {
  worker ??= whenServed().then(() => {
    const started = new Worker(new URL("worker/main.js", import.meta.url), { type: "module" });
    setDeadline(DOWNLOAD_DEADLINE_MS, "its files took too long to download");
    started.onmessage = ({ data }) => receive(data);
    started.onerror = (event) => {
      event.preventDefault();
      if (hasStarted) restart();
      else failToStart(event.message ?? "its script could not be downloaded");
    };
    return started;
  });
  return worker;
}

/** @type {(ms: number, reason: string) => void} */
function setDeadline(ms, reason) {
  clearTimeout(deadline);
  deadline = setTimeout(() => failToStart(reason), ms);
}

/** @param {string} failure */
function setFailure(failure) {
  engine.failure = failure;
  engine.dispatchEvent(new Event("status"));
}

/** @param {Request} [request] */
async function send(request) {
  /** @type {ToWorker} */
  const message = {
    player: JSON.stringify(memory.get("player")),
    watched: [...watchers].map(({ id }) => id),
    request,
  };
  (await startEngine()).postMessage(message);
  if (watchdog === undefined) resetWatchdog();
}

/** @param {FromWorker} message */
function receive({ downloaded, started, stored, failure, answer, view, stale, thinking, problem }) {
  if (downloaded) setDeadline(START_DEADLINE_MS, "Python took too long to start");
  if (started) {
    clearTimeout(deadline);
    hasStarted = true;
    setFailure("");
  }
  if (stored) engine.dispatchEvent(new Event("stored"));
  isThinking = thinking ?? isThinking;
  if (failure) return failToStart(failure);
  if (problem) notify(problem);
  if (stale) for (const watcher of watchers) refresh(watcher, false);
  if (view) for (const watcher of [...watchers]) if (watcher.id === view.id) watcher.onView(view, false);
  if (answer) {
    const waiting = pending.get(answer.number);
    pending.delete(answer.number);
    if (answer.status === 200) waiting?.resolve(answer.body);
    else waiting?.reject(new ApiError(answer.status, answer.body.detail));
  }
  resetWatchdog();
}

/** A browser gives no notice when it kills a worker, so a long silence is taken to mean that. */
function resetWatchdog() {
  clearTimeout(watchdog);
  watchdog = hasStarted && (pending.size || isThinking) ? setTimeout(restart, SILENCE_MS) : undefined;
}

function stop() {
  clearTimeout(deadline);
  worker?.then((dead) => dead.terminate());
  worker = null;
  hasStarted = isThinking = false;
  resetWatchdog();
}

function restart() {
  if ([...pending.values()].some((waiting) => waiting.crashes++))
    return stopAndReject(new ApiError(500, "The game stopped twice on this device. Reload to try again."));
  stop();
  for (const { request } of pending.values()) send(request);
  for (const watcher of watchers) refresh(watcher, true);
}

/** @param {string} reason */
function failToStart(reason) {
  const error = new CannotStart(reason);
  setFailure(error.message);
  stopAndReject(error);
}

/** @param {ApiError} error */
function stopAndReject(error) {
  stop();
  for (const { reject } of pending.values()) reject(error);
  pending.clear();
}

/** @type {Transport["request"]} */
async function request(method, path, body) {
  const file = body instanceof Blob ? body : new Blob([JSON.stringify(body) ?? ""]);
  const message = { number: nextNumber++, method, path, content: new Uint8Array(await file.arrayBuffer()) };
  // Some browsers put this question to the player, so it waits until there is something to lose.
  if (path === "/api/games") navigator.storage?.persist?.();
  return new Promise((resolve, reject) => {
    pending.set(message.number, { request: message, crashes: 0, resolve, reject });
    send(message);
  });
}

/**
 * @param {{id: string} & Watcher} watcher
 * @param {boolean} fresh
 */
function refresh(watcher, fresh) {
  request("GET", `/api/games/${watcher.id}`).then(
    (view) => watchers.has(watcher) && watcher.onView(/** @type {View} */ (view), fresh),
    (error) => watchers.has(watcher) && (error.status === 404 ? watcher.onGone() : notify(error.message)),
  );
}

/** @type {Transport} */
export const device = {
  request,
  async download(path) {
    const [name, text] = /** @type {[string, string]} */ (await request("GET", path));
    return new File([text], name, { type: "text/x-pbn" });
  },
  watch(id, handlers) {
    const watcher = { id, ...handlers };
    watchers.add(watcher);
    refresh(watcher, true);
    return () => {
      if (watchers.delete(watcher) && worker) send();
    };
  },
};
