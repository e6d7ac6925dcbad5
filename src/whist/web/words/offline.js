/** The status of offline play, as a short label. */

/**
 * @param {import("../client/device/release-files.js").Download} download
 * @param {string} failure Why Python could not start, if it could not.
 */
export function offlineStatus({ state, share = 0 }, failure) {
  return {
    absent: "Play offline",
    impossible: "Play offline",
    downloading: `Downloading, ${Math.floor(100 * share)}%`,
    syncing: "Fetching your progress",
    failed: "Download paused",
    ready: failure ? "Cannot play offline" : "Ready to play offline",
  }[state];
}
