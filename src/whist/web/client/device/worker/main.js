/** The worker in which Python answers the page. A request's changes are stored before it is answered. */

import { startPython } from "./python.js";
import * as records from "./records.js";

/** @import { ToWorker, FromWorker } from "../engine.js" */

const RETRY_MS = 3000;
const HOMES_REQUESTS = ["/api/games/current", "/api/learning"];
const NO_ROOM = "This device has no room left to store the game. Free some space, and play will go on.";
const NO_STORAGE = "This browser would not store the game, so nothing was changed. Try again.";
const FAULT = "Something went wrong on this device. Your game is safe: try again.";

const python = startPython(() => tell({ downloaded: true }));
const otherTabs = new BroadcastChannel(records.NAME);
/** @type {any} whist.device.device.Device */
let device = null;
/** @type {number | null} */
let revision = null;
let player = "";
/** @type {string[]} */
let watched = [];
/** @type {Promise<unknown>} */
let queue = python.then(
  () => tell({ started: true }),
  (error) => tell({ failure: String(error?.message ?? error) }),
);
/** @type {number | undefined} */
let nextStep;

/** @param {FromWorker} message */
const tell = (message) => postMessage(message);

/** @param {() => Promise<unknown>} task */
function enqueue(task) {
  // An error that nothing has handled is reported to the page, which starts a new worker.
  queue = queue.then(task).catch(reportError);
}

otherTabs.onmessage = () => tell({ stale: true });

/** @param {MessageEvent<ToWorker>} event */
self.onmessage = ({ data }) =>
  enqueue(async () => {
    if (data.player !== player) revision = null;
    ({ player, watched } = data);
    if (data.request) {
      const { number, method, path, content } = data.request;
      const bytes = (await python).toPy(content);
      const { status, body } = await callAndStore(() => device.answer(method, path, bytes));
      bytes.destroy();
      tell({ answer: { number, status, body } });
    }
    // Home's requests start no background work, or New game would have to wait behind an old Daily's par.
    if (!HOMES_REQUESTS.includes(data.request?.path ?? "")) thinkSoon(0);
  });

/** @param {number} delay Each card waits on a timer, so that the page's requests are handled in between. */
function thinkSoon(delay) {
  clearTimeout(nextStep);
  nextStep = setTimeout(enqueue, delay, async () => {
    tell({ thinking: true });
    const { status, body } = await callAndStore(() => device.step(JSON.stringify(watched)));
    tell({ thinking: false, problem: status === 200 ? undefined : body.detail });
    if (body) thinkSoon(status === 200 ? 0 : RETRY_MS);
  });
}

/**
 * Make a call on the latest records and store its changes. It is repeated if another tab writes first.
 * @param {() => string} call
 * @returns {Promise<{status: number, body: any}>}
 */
async function callAndStore(call) {
  try {
    for (;;) {
      const known = await catchUp();
      const { status, body, changes, views } = JSON.parse(call());
      if (Object.keys(changes).length) {
        revision = (await records.write(changes, known)) ? known + 1 : null;
        if (revision === null) continue;
        tell({ stored: true });
      }
      for (const view of views) tell({ view });
      if (views.length) otherTabs.postMessage(revision);
      return { status, body };
    }
  } catch (error) {
    // Python's copy may now be ahead of what is stored.
    revision = null;
    if (/** @type {any} */ (error)?.pyodide_fatal_error) throw error;
    if (!(error instanceof DOMException)) console.error(error);
    return { status: error instanceof DOMException ? 507 : 500, body: { detail: await explained(error) } };
  }
}

async function catchUp() {
  const latest = await records.read(revision);
  if (latest.text !== null) {
    const reopened = (await python).pyimport("whist.device.boot").open_device(latest.text, player);
    device?.destroy();
    device = reopened;
  }
  revision = latest.revision;
  return revision;
}

/** @param {unknown} error */
async function explained(error) {
  if (!(error instanceof DOMException)) return FAULT;
  if (error.name !== "QuotaExceededError") return NO_STORAGE;
  await records.keepSnapshot(null).catch(() => null);
  return NO_ROOM;
}
