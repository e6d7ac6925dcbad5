/** Notices that the server has a newer page than this one, so that old and new scripts never mix. */

import { addressOf, servedText } from "../client/server/http.js";

const WORKER = "/service-worker.js";

/** @type {string | undefined} */
let running;
let outOfDate = false;

/** If so, the next change of screen should be a reload. */
export const isOutOfDate = () => outOfDate;

export function watchReleases() {
  // There are no service workers on plain HTTP, nor in some private windows. The page works without.
  navigator.serviceWorker?.register(addressOf(WORKER)).catch(() => null);
  document.addEventListener("visibilitychange", () => document.hidden || checkRelease());
  checkRelease();
}

/** The worker's script names its release, and can be read even where it cannot be run. */
export async function checkRelease() {
  const served = await servedText(WORKER);
  // A page that opened without the server came from the cache, and counts as older than any release.
  running ??= served ?? "";
  if (served !== null) outOfDate = served !== running;
}
