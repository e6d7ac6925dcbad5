/** Notices that the server has a newer page than this one, so that old and new scripts never mix. */

const WORKER = "/service-worker.js";

/** @type {string | undefined} */
let running;
let outOfDate = false;

/** If so, the next change of screen should be a reload. */
export const isOutOfDate = () => outOfDate;

export function watchReleases() {
  // There are no service workers on plain HTTP, nor in some private windows. The page works without.
  navigator.serviceWorker?.register(WORKER).catch(() => null);
  document.addEventListener("visibilitychange", () => document.hidden || checkRelease());
  checkRelease();
}

/** The worker's script names its release, and can be read even where it cannot be run. */
export async function checkRelease() {
  try {
    const response = await fetch(WORKER, { cache: "no-cache" });
    if (!response.ok) return;
    const served = await response.text();
    running ??= served;
    outOfDate = served !== running;
  } catch {
    // The server is away, and will be asked again when it is back.
  }
}
