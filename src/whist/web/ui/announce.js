/** Announcements that only a screen reader gets. */

import { el, frontLayer } from "./dom.js";

const KEPT_LINES = 12;

/** A live region must be on the page before it changes, so the stage and each dialog start with one. */
export const liveRegion = () => el("div", { class: "announcer visually-hidden", "aria-live": "polite" });

/**
 * Queue an announcement. Repeated words are announced again.
 * @param {string} words
 */
export function announce(words) {
  const region = frontLayer().querySelector(":scope > .announcer");
  if (!region) return;
  region.append(el("p", {}, words));
  if (region.childElementCount > KEPT_LINES) region.firstElementChild?.remove();
}

/** A screen reader can browse to old announcements, so a new screen starts with none. */
export const clearAnnouncements = () => frontLayer().querySelector(":scope > .announcer")?.replaceChildren();
