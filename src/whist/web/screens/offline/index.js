/** Offline play: the download, and the data that the device holds. */

import { engine } from "../../client/device/engine.js";
import { memory } from "../../client/device/memory.js";
import { downloadSize, removeDownload, startDownload } from "../../client/device/release-files.js";
import { followOffline } from "../../client/device/status.js";
import { learnPlayer, sync } from "../../client/device/sync.js";
import { hasServer } from "../../client/edition.js";
import { button } from "../../ui/controls.js";
import { confirm } from "../../ui/dialog.js";
import { el, fill } from "../../ui/dom.js";
import { panel, screenLayout } from "../../ui/screen.js";
import { offlineStatus } from "../../words/offline.js";
import { dataPanel } from "./data.js";
import { installPanel } from "./install.js";

/** @import { Download } from "../../client/device/release-files.js" */

const AT_A_CLUB =
  "With the download, your own games, lessons and puzzles are played on this device, with or without a signal. Finished hands and progress join your record whenever the club is in reach. The Daily, friends’ tables and drives need the club.";
const ON_A_SITE = "The whole game runs in this browser. Once it is stored, this page opens with no signal.";
const IMPOSSIBLE =
  "This browser will not store the game from this address. It needs one that starts with https, outside a private window.";

/**
 * @param {HTMLElement} root
 * @param {Record<string, string>} params With `keep`, the advice on keeping games safe comes first.
 * @param {AbortSignal} left
 */
export async function show(root, params, left) {
  const status = el("div", { class: "stack" });
  const { element: data, ...file } = dataPanel();
  const install = !hasServer && (await installPanel(file));
  const bar = el("progress", { max: 1, "aria-label": "Download" });
  const headline = el("p", { class: "offline-state" });
  const about = panel("Play with no signal", el("p", {}, hasServer ? AT_A_CLUB : ON_A_SITE), status);
  screenLayout(
    root,
    { title: "Offline play" },
    "keep" in params ? [install, data, about] : [about, install, data],
  );

  let shown = "";
  followOffline((download) => {
    bar.value = download.share ?? 0;
    fill(headline, offlineStatus(download, engine.failure));
    headline.setAttribute("aria-live", download.state === "downloading" ? "off" : "polite");
    data.hidden = hasServer && download.state !== "ready";
    if (download.state + engine.failure !== shown) fill(status, parts(download, headline, bar));
    shown = download.state + engine.failure;
  }, left);
}

/** @type {(download: Download, headline: HTMLElement, bar: HTMLElement) => (HTMLElement | false)[]} */
function parts({ state, reason, file }, headline, bar) {
  if (state === "impossible") return [el("p", { class: "error" }, IMPOSSIBLE)];
  if (state === "downloading") return [headline, bar];
  if (state === "ready" || state === "syncing")
    return [
      headline,
      Boolean(engine.failure) && cannotStart(),
      hasServer && row(button("Remove the download", remove, { icon: "trash" })),
    ];
  if (state === "absent") return [offer()];
  const why =
    reason === "QuotaExceededError"
      ? "This device has no room for the rest."
      : file
        ? `The file ${file} did not arrive as it was published.`
        : "The rest could not be fetched.";
  const words = el("p", { class: "muted" }, `${why} It will go on from where it stopped.`);
  return [headline, words, row(button("Try now", startDownload, { icon: "download" }))];
}

function cannotStart() {
  const meanwhile = hasServer ? "Your games are played at the club instead." : "";
  return el("p", { class: "error" }, `${engine.failure} ${meanwhile} Reload to try again.`);
}

/** @param {...HTMLElement} children */
const row = (...children) => el("div", { class: "row" }, children);

function offer() {
  const size = el("span", { class: "muted" });
  downloadSize().then((bytes) => bytes && fill(size, `About ${Math.round(bytes / 1e6)} MB, once`));
  return row(button("Download", begin, { kind: "primary", icon: "download" }), size);
}

async function begin() {
  if (hasServer) await learnPlayer();
  memory.set({ wanted: true });
  navigator.storage?.persist?.();
  await startDownload();
}

async function remove() {
  if (!(await mayRemove())) return;
  await sync();
  memory.set({ wanted: false });
  await removeDownload();
}

const mayRemove = () =>
  confirm({
    title: "Remove the download?",
    message:
      "New games will be played at the club. A game that began on this device stays on it, and you can go on with it after downloading again.",
    action: "Remove it",
  });
