/** Offline play: the download, and the data that the device holds. */

import { memory } from "../../client/device/memory.js";
import { downloadSize, dropFiles, followKeeping, keepFiles } from "../../client/device/release-files.js";
import { learnPlayer } from "../../client/device/roaming.js";
import { hasServer } from "../../client/edition.js";
import { button } from "../../ui/controls.js";
import { confirm } from "../../ui/dialog.js";
import { el, fill } from "../../ui/dom.js";
import { panel, screenLayout } from "../../ui/screen.js";
import { downloadStatus } from "../../words/offline.js";
import { dataPanel } from "./data.js";

/** @import { Keeping } from "../../client/device/release-files.js" */

const SERVER_ONLY =
  "With no signal, New game deals on this device, at any level and with the coach. A game stays where it began. Its finished hands join your past games and statistics once the club is in reach. The Daily and friends’ tables need the club.";
const ON_A_SITE = "The whole game runs in this browser. Once it is stored, this page opens with no signal.";
const IMPOSSIBLE =
  "This browser will not store the game from this address. It needs one that starts with https, outside a private window.";

/**
 * @param {HTMLElement} root
 * @param {Record<string, string>} _params
 * @param {AbortSignal} left
 */
export function show(root, _params, left) {
  const status = el("div", { class: "stack" });
  const data = dataPanel();
  const bar = el("progress", { max: 1, "aria-label": "Download" });
  const headline = el("p", { class: "offline-state" });
  const about = panel("Play with no signal", el("p", {}, hasServer ? SERVER_ONLY : ON_A_SITE), status);
  screenLayout(root, { title: "Offline play" }, about, data);

  /** @type {Keeping["state"] | null} */
  let shown = null;
  followKeeping((keeping) => {
    bar.value = keeping.share ?? 0;
    fill(headline, downloadStatus(keeping));
    headline.setAttribute("aria-live", keeping.state === "downloading" ? "off" : "polite");
    data.hidden = hasServer && keeping.state !== "ready";
    if (keeping.state !== shown) fill(status, parts(keeping, headline, bar));
    shown = keeping.state;
  }, left);
}

/** @type {(keeping: Keeping, headline: HTMLElement, bar: HTMLElement) => (HTMLElement | false)[]} */
function parts({ state, reason }, headline, bar) {
  if (state === "impossible") return [el("p", { class: "error" }, IMPOSSIBLE)];
  if (state === "downloading") return [headline, bar];
  if (state === "ready")
    return [headline, hasServer && row(button("Remove the download", remove, { icon: "trash" }))];
  if (state === "absent") return [offer()];
  const why =
    reason === "QuotaExceededError"
      ? "This device has no room for the rest."
      : "The rest could not be fetched.";
  const words = el("p", { class: "muted" }, `${why} It will go on from where it stopped.`);
  return [headline, words, row(button("Try now", keepFiles, { icon: "download" }))];
}

/** @param {...HTMLElement} children */
const row = (...children) => el("div", { class: "row" }, children);

function offer() {
  const size = el("span", { class: "muted" });
  downloadSize().then((bytes) => bytes && fill(size, `About ${Math.round(bytes / 1e6)} MB, once`));
  return row(button("Download", download, { kind: "primary", icon: "download" }), size);
}

async function download() {
  if (hasServer) await learnPlayer();
  memory.note({ wanted: true });
  navigator.storage?.persist?.();
  await keepFiles();
}

async function remove() {
  if (!(await mayRemove())) return;
  memory.note({ wanted: false });
  await dropFiles();
}

const mayRemove = () =>
  confirm({
    title: "Remove the download?",
    message:
      "Games that began on this device stay on it, but you can go on with them, or send them to the club, only after downloading again.",
    action: "Remove it",
  });
