/** The transport to Python in a worker. A worker that dies is replaced, and is asked again what it was asked. */

import { ApiError } from "../errors.js";
import { memory } from "./memory.js";
import { whenServed } from "./release-files.js";

/** @import { Transport, Watcher } from "../transport.js" */
/** @import { View } from "../types.js" */

/**
 * @typedef {{number: number, method: string, path: string, content: Uint8Array}} Request
 * @typedef {{who: string, watched: string[], request?: Request}} Asked
 * @typedef {object} Told One piece of news from the worker.
 * @property {true} [started]
 * @property {string} [failure] Why it could not start.
 * @property {{number: number, status: number, body: any}} [answer]
 * @property {View} [view]
 * @property {true} [stale] Another tab has played.
 * @property {boolean} [thinking]
 * @property {string} [trouble] Why a CPU player's card could not be stored.
 */

const SILENCE_MS = 60_000;
const CANNOT_START = "This browser could not start the game on the device. Reload to try again";

/** @type {Map<number, {request: Request, crashes: number, resolve: (body: unknown) => void, reject: (error: ApiError) => void}>} */
const pending = new Map();
/** @type {Set<{id: string} & Watcher>} */
const watchers = new Set();
/** @type {Promise<Worker> | null} */
let worker = null;
let numbers = 0;
let hasStarted = false;
let isThinking = false;
/** @type {number | undefined} */
let watchdog;

/** Sentences for the player that answer no request. */
export const notices = new EventTarget();
/** @param {string} sentence */
export const notify = (sentence) => notices.dispatchEvent(new CustomEvent("notice", { detail: sentence }));

export function startEngine() {
  worker ??= whenServed().then(() => {
    const started = new Worker(new URL("worker/main.js", import.meta.url), { type: "module" });
    started.onmessage = ({ data }) => hear(data);
    started.onerror = (event) => {
      event.preventDefault();
      if (hasStarted) restart();
      else fail(event.message ?? "its script could not be downloaded");
    };
    return started;
  });
  return worker;
}

/** @param {Request} [request] */
async function send(request) {
  /** @type {Asked} */
  const asked = {
    who: JSON.stringify(memory.get("player")),
    watched: [...watchers].map(({ id }) => id),
    request,
  };
  (await startEngine()).postMessage(asked);
  if (watchdog === undefined) expectNews();
}

/** @param {Told} told */
function hear({ started, failure, answer, view, stale, thinking, trouble }) {
  hasStarted ||= Boolean(started);
  isThinking = thinking ?? isThinking;
  if (failure) return fail(failure);
  if (trouble) notify(trouble);
  if (stale) for (const watcher of watchers) look(watcher, false);
  if (view) for (const watcher of [...watchers]) if (watcher.id === view.id) watcher.onView(view, false);
  if (answer) {
    const asker = pending.get(answer.number);
    pending.delete(answer.number);
    if (answer.status === 200) asker?.resolve(answer.body);
    else asker?.reject(new ApiError(answer.status, answer.body.detail));
  }
  expectNews();
}

/** A browser that kills a worker, for its memory say, tells nobody. */
function expectNews() {
  clearTimeout(watchdog);
  watchdog = hasStarted && (pending.size || isThinking) ? setTimeout(restart, SILENCE_MS) : undefined;
}

function stop() {
  worker?.then((dead) => dead.terminate());
  worker = null;
  hasStarted = isThinking = false;
  expectNews();
}

function restart() {
  if ([...pending.values()].some((asker) => asker.crashes++)) return fail("it stopped twice");
  stop();
  for (const { request } of pending.values()) send(request);
  for (const watcher of watchers) look(watcher, true);
}

/** @param {string} reason */
function fail(reason) {
  stop();
  for (const { reject } of pending.values())
    reject(new ApiError(500, `${CANNOT_START} (${reason.slice(0, 120)}).`));
  pending.clear();
}

/** @type {Transport["request"]} */
async function request(method, path, body) {
  const file = body instanceof Blob ? body : new Blob([JSON.stringify(body) ?? ""]);
  const asked = { number: numbers++, method, path, content: new Uint8Array(await file.arrayBuffer()) };
  // Asked once there is something to lose, since some browsers put the question to the player.
  if (path === "/api/games") navigator.storage?.persist?.();
  return new Promise((resolve, reject) => {
    pending.set(asked.number, { request: asked, crashes: 0, resolve, reject });
    send(asked);
  });
}

/**
 * @param {{id: string} & Watcher} watcher
 * @param {boolean} fresh
 */
function look(watcher, fresh) {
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
    look(watcher, true);
    return () => {
      if (watchers.delete(watcher) && worker) send();
    };
  },
};
