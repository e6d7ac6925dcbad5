/** Whether the device can play offline, and whether its browser will keep what is stored. */

import { engine } from "./engine.js";
import { memory } from "./memory.js";
import { followDownload } from "./release-files.js";

/** @import { Download } from "./release-files.js" */

/**
 * @param {(download: Download) => void} listener Called now, and when the download or `engine.failure` changes.
 * @param {AbortSignal} until
 */
export function followOffline(listener, until) {
  /** @type {Download} */
  let latest;
  // The device is not ready until it has the player's progress too, or their puzzles would start from nothing.
  const isSyncing = () => latest.state === "ready" && memory.get("lacksProgress") && !engine.failure;
  const report = () => listener(isSyncing() ? { state: "syncing" } : latest);
  followDownload((download) => {
    latest = download;
    report();
  }, until);
  engine.addEventListener("status", report, { signal: until });
}

export const isInstalled = () =>
  matchMedia("(display-mode: standalone), (display-mode: fullscreen)").matches ||
  ("standalone" in navigator && navigator.standalone === true);

/** Safari, and every browser on an iPhone or iPad, erases a site's storage after seven days without a visit. */
export const erasesAfterAWeek = () => navigator.vendor.startsWith("Apple") && !isInstalled();

/** Whether the browser has promised not to erase the games by itself. */
export const isStorageSafe = async () =>
  isInstalled() || (!erasesAfterAWeek() && Boolean(await navigator.storage?.persisted?.()));
