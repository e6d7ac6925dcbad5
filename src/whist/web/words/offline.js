/** The status of the offline download, as a short label. */

/** @param {import("../client/device/release-files.js").Keeping} keeping */
export function downloadStatus({ state, share = 0 }) {
  return {
    absent: "Play offline",
    impossible: "Play offline",
    downloading: `Downloading, ${Math.floor(100 * share)}%`,
    failed: "Download paused",
    ready: "Ready to play offline",
  }[state];
}
