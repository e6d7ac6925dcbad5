/** Where offline play stands, as a link to its screen. */

import { icon } from "../../art/icons.js";
import { followKeeping } from "../../client/device/release-files.js";
import { el, fill } from "../../ui/dom.js";
import { keepingWords } from "../../words/offline.js";

/** @param {AbortSignal} left */
export function offlineLink(left) {
  const link = el("a", { class: "button home-offline", href: "#/offline" });
  followKeeping(
    (keeping) => fill(link, icon(keeping.state === "ready" ? "check" : "download"), keepingWords(keeping)),
    left,
  );
  return link;
}
