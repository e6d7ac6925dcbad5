/** The worker in which Python answers the page. Whatever an answer changes is stored before the page hears it. */

import { startPython } from "./python.js";
import * as shelf from "./shelf.js";

/** @import { Asked, Told } from "../engine.js" */

const RETRY_MS = 3000;
const HOMES_REQUESTS = ["/api/games/current", "/api/learning"];
const NO_ROOM = "This device has no room left to store the game. Free some space, and play will go on.";
const NO_STORAGE = "This browser would not store the game, so nothing was changed. Try again.";
const FAULT = "Something went wrong on this device. Your game is safe: try again.";

const python = startPython();
const otherTabs = new BroadcastChannel(shelf.NAME);
/** @type {any} whist.device.device.Device */
let device = null;
/** @type {number | null} */
let revision = null;
let who = "";
/** @type {string[]} */
let watched = [];
/** @type {Promise<unknown>} */
let queue = python.then(
  () => tell({ started: true }),
  (error) => tell({ failure: String(error?.message ?? error) }),
);
/** @type {number | undefined} */
let nextStep;

/** @param {Told} message */
const tell = (message) => postMessage(message);

/** @param {() => Promise<unknown>} task */
function inTurn(task) {
  // The page hears of an error that is left over, and starts a new worker.
  queue = queue.then(task).catch(reportError);
}

otherTabs.onmessage = () => tell({ stale: true });

/** @param {MessageEvent<Asked>} event */
self.onmessage = ({ data }) =>
  inTurn(async () => {
    if (data.who !== who) revision = null;
    ({ who, watched } = data);
    if (data.request) {
      const { number, method, path, content } = data.request;
      const bytes = (await python).toPy(content);
      const { status, body } = await stored(() => device.answer(method, path, bytes));
      bytes.destroy();
      tell({ answer: { number, status, body } });
    }
    // Home asks what is waiting, and New game must not then find Hard at work on an old par.
    if (!HOMES_REQUESTS.includes(data.request?.path ?? "")) thinkSoon(0);
  });

/** @param {number} delay A timer, so that requests get in between one card and the next. */
function thinkSoon(delay) {
  clearTimeout(nextStep);
  nextStep = setTimeout(inTurn, delay, async () => {
    tell({ thinking: true });
    const { status, body } = await stored(() => device.step(JSON.stringify(watched)));
    tell({ thinking: false, trouble: status === 200 ? undefined : body.detail });
    if (body) thinkSoon(status === 200 ? 0 : RETRY_MS);
  });
}

/**
 * Make a call on the latest records, again if another tab writes first.
 * @param {() => string} call
 * @returns {Promise<{status: number, body: any}>}
 */
async function stored(call) {
  try {
    for (;;) {
      const known = await catchUp();
      const { status, body, changes, views } = JSON.parse(call());
      if (Object.keys(changes).length) {
        revision = (await shelf.write(changes, known)) ? known + 1 : null;
        if (revision === null) continue;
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
  const latest = await shelf.read(revision);
  if (latest.text !== null) {
    const reopened = (await python).pyimport("whist.device.boot").open_device(latest.text, who);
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
  await shelf.keepSnapshot(null).catch(() => null);
  return NO_ROOM;
}
