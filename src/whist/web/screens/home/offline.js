/** A link to the offline screen, labelled with the download's status. */

import { icon } from "../../art/icons.js";
import { followKeeping } from "../../client/device/release-files.js";
import { el, fill } from "../../ui/dom.js";
import { downloadStatus } from "../../words/offline.js";

/** @param {AbortSignal} left */
export function offlineLink(left) {
  const link = el("a", { class: "button home-offline", href: "#/offline" });
  followKeeping(
    (keeping) => fill(link, icon(keeping.state === "ready" ? "check" : "download"), downloadStatus(keeping)),
    left,
  );
  return link;
}
