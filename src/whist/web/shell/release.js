/** Notices that the server has a newer page than this one, so that old and new scripts never mix. */

import { offersOffline } from "../client/edition.js";
import { addressOf, servedText } from "../client/server/http.js";

const WORKER = "/service-worker.js";

/** @type {string | undefined} */
let running;
let outOfDate = false;
let isReplaced = false;

/** Whether a newer release is out. The router then reloads the page at the next change of screen. */
export const isOutOfDate = () => outOfDate || isReplaced;

export function watchReleases() {
  // There are no service workers on plain HTTP, nor in some private windows. The page works without.
  navigator.serviceWorker?.register(addressOf(WORKER)).catch(() => null);
  // With offline play, the page comes from the cache. A new service worker means that a new release is
  // cached.
  let wasServed = Boolean(navigator.serviceWorker?.controller);
  navigator.serviceWorker?.addEventListener("controllerchange", () => {
    isReplaced ||= wasServed && offersOffline;
    wasServed = true;
  });
  document.addEventListener("visibilitychange", () => document.hidden || checkRelease());
  checkRelease();
  if (wasServed && offersOffline) reloadIfSiteIsGone();
}

/**
 * A site that has been taken down must give way to whatever is at its address now. The page reloads itself,
 * because Chromium at times ignores a service worker that tries to reload a page while it opens.
 */
async function reloadIfSiteIsGone() {
  if ((await servedText("/site-check")) === "gone") location.replace(location.href.split("#")[0]);
}

/**
 * Look for a new release by reading the service worker's script, which names it. This works on plain HTTP
 * too.
 */
export async function checkRelease() {
  const served = await servedText(WORKER);
  // A page that opened without the server came from the cache, and counts as older than any release.
  running ??= served ?? "";
  if (served !== null) outOfDate = served !== running;
  if (outOfDate) (await navigator.serviceWorker?.getRegistration())?.update().catch(() => null);
}
