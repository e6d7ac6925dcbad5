/** A link to the offline screen, labelled with the status of offline play. */

import { icon } from "../../art/icons.js";
import { engine } from "../../client/device/engine.js";
import { followOffline } from "../../client/device/status.js";
import { el, fill } from "../../ui/dom.js";
import { offlineStatus } from "../../words/offline.js";

/** @param {AbortSignal} left */
export function offlineLink(left) {
  const link = el("a", { class: "button home-offline", href: "#/offline" });
  followOffline((download) => {
    const isReady = download.state === "ready" && !engine.failure;
    fill(link, icon(isReady ? "check" : "download"), offlineStatus(download, engine.failure));
  }, left);
  return link;
}
