/** Notices that the server has a newer page than this one, so that old and new scripts never mix. */

import { offersOffline } from "../client/edition.js";
import { addressOf, servedText } from "../client/server/http.js";

const WORKER = "/service-worker.js";

/** @type {string | undefined} */
let running;
let outOfDate = false;
let isReplaced = false;

/** If so, the next change of screen should be a reload. */
export const isOutOfDate = () => outOfDate || isReplaced;

export function watchReleases() {
  // There are no service workers on plain HTTP, nor in some private windows. The page works without.
  navigator.serviceWorker?.register(addressOf(WORKER)).catch(() => null);
  // A device that holds a whole release opens from it, until the next has arrived whole and taken over.
  let wasServed = Boolean(navigator.serviceWorker?.controller);
  navigator.serviceWorker?.addEventListener("controllerchange", () => {
    isReplaced ||= wasServed && offersOffline;
    wasServed = true;
  });
  document.addEventListener("visibilitychange", () => document.hidden || checkRelease());
  checkRelease();
}

/** The worker's script names its release, and can be read even where it cannot be run. */
export async function checkRelease() {
  const served = await servedText(WORKER);
  // A page that opened without the server came from the cache, and counts as older than any release.
  running ??= served ?? "";
  if (served !== null) outOfDate = served !== running;
  if (outOfDate) (await navigator.serviceWorker?.getRegistration())?.update().catch(() => null);
}
