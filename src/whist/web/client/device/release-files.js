/** Having the service worker keep all of this release's files on the device. */

import { servedText } from "../server/http.js";
import { memory } from "./memory.js";

/** @typedef {{state: "absent" | "downloading" | "ready" | "failed" | "impossible", share?: number, reason?: string}} Keeping */

const RETRY_MS = 15_000;
const SERVED_MS = 3000;
const workers = /** @type {ServiceWorkerContainer | undefined} */ (navigator.serviceWorker);
/** @type {Set<(keeping: Keeping) => void>} */
const listeners = new Set();
/** @type {Keeping} There are no service workers on plain HTTP, nor in some private windows. */
let keeping = { state: workers ? (memory.get("kept") ? "ready" : "absent") : "impossible" };
/** @type {number | undefined} */
let retry;

workers?.addEventListener("message", ({ data }) => report(data));
workers?.addEventListener("controllerchange", () => retry === undefined || keepFiles());
addEventListener("online", () => keeping.state === "failed" && keepFiles());

/** @param {Keeping} now */
function report(now) {
  keeping = now;
  if (now.state !== "downloading") memory.note({ kept: now.state === "ready" });
  // A browser may stop its service worker in mid-download. Asking again resumes it.
  clearTimeout(retry);
  retry = ["downloading", "failed"].includes(now.state) ? setTimeout(keepFiles, RETRY_MS) : undefined;
  for (const listener of listeners) listener(keeping);
}

/**
 * @param {(keeping: Keeping) => void} listener Called now, and at each change.
 * @param {AbortSignal} until
 */
export function followKeeping(listener, until) {
  listeners.add(listener);
  until.addEventListener("abort", () => listeners.delete(listener));
  listener(keeping);
}

/** Download whatever the device lacks. */
export async function keepFiles() {
  (await workers?.ready)?.active?.postMessage("keep");
}

export async function dropFiles() {
  (await workers?.ready)?.active?.postMessage("drop");
}

/** About how many bytes a download takes, or null if the server is out of reach. */
export async function downloadSize() {
  const text = await servedText("/contents.json");
  /** @type {{packed: number}[] | null} */
  const files = text === null ? null : Object.values(JSON.parse(text).files);
  return files?.reduce((sum, { packed }) => sum + packed, 0) ?? null;
}

/** On a first visit, wait for the service worker, or it and Python would each download the runtime. */
export const whenServed = () =>
  new Promise((resolve) => {
    if (!workers || workers.controller) return resolve(null);
    workers.addEventListener("controllerchange", resolve, { once: true });
    setTimeout(resolve, SERVED_MS);
  });
