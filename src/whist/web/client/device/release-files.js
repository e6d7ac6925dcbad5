/** The download for offline play: asking the service worker to cache the whole release, and following it. */

import { onReachable } from "../reachable.js";
import { servedText } from "../server/http.js";
import { memory } from "./memory.js";

/** @typedef {{state: "absent" | "downloading" | "syncing" | "ready" | "failed" | "impossible", share?: number, reason?: string, file?: string}} Download */

const RETRY_MS = 15_000;
const SERVED_MS = 3000;
const workers = /** @type {ServiceWorkerContainer | undefined} */ (navigator.serviceWorker);
/** @type {Set<(download: Download) => void>} */
const listeners = new Set();
/** @type {Download} There are no service workers on plain HTTP, nor in some private windows. */
let download = { state: workers ? (memory.get("kept") ? "ready" : "absent") : "impossible" };
/** @type {number | undefined} */
let retry;

workers?.addEventListener("message", ({ data }) => report(data));
workers?.addEventListener("controllerchange", () => retry === undefined || startDownload());
onReachable(() => download.state === "failed" && startDownload());

/** @param {Download} now */
function report(now) {
  download = now;
  if (now.state !== "downloading") memory.set({ kept: now.state === "ready" });
  // A browser may stop its service worker in mid-download. Asking again resumes it.
  clearTimeout(retry);
  retry = ["downloading", "failed"].includes(now.state) ? setTimeout(startDownload, RETRY_MS) : undefined;
  for (const listener of listeners) listener(download);
}

/**
 * @param {(download: Download) => void} listener Called now, and at each change.
 * @param {AbortSignal} [until]
 */
export function followDownload(listener, until) {
  listeners.add(listener);
  until?.addEventListener("abort", () => listeners.delete(listener));
  listener(download);
}

/** Download whatever the device lacks. */
export async function startDownload() {
  (await workers?.ready)?.active?.postMessage("keep");
}

export async function removeDownload() {
  (await workers?.ready)?.active?.postMessage("drop");
}

/** About how many bytes a download takes, or null if the server is out of reach. */
export async function downloadSize() {
  const text = await servedText("/contents.json");
  /** @type {{packed: number}[] | null} */
  const files = text === null ? null : Object.values(JSON.parse(text).files);
  return files?.reduce((sum, { packed }) => sum + packed, 0) ?? null;
}

/** On a first visit, wait for the service worker, so that the runtime is not downloaded twice. */
export const whenServed = () =>
  new Promise((resolve) => {
    if (!workers || workers.controller) return resolve(null);
    workers.addEventListener("controllerchange", resolve, { once: true });
    setTimeout(resolve, SERVED_MS);
  });
