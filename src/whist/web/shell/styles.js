/**
 * Each screen's stylesheet. Only those in use apply, so that one screen's class names cannot upset another's.
 */

import { el } from "../ui/dom.js";
import { rotateMediaQueries } from "./stage.js";

/** @type {Map<string, Promise<unknown>>} index.html links the home screen's sheet. */
const downloads = new Map([["home", Promise.resolve()]]);

/** @param {string} screen */
export function loadStyles(screen) {
  if (!downloads.has(screen)) downloads.set(screen, download(screen));
  return downloads.get(screen);
}

/**
 * Apply this screen's loaded styles and no other's.
 * @param {string} screen
 */
export function applyStyles(screen) {
  for (const { sheet, dataset } of document.querySelectorAll("link")) {
    // Set the media on the sheet, because changing the link's attribute makes browsers download it again.
    if (sheet && dataset.screen) sheet.media.mediaText = dataset.screen === screen ? "all" : "not all";
  }
  rotateMediaQueries();
}

/** @param {string} screen */
function download(screen) {
  const href = new URL(`../screens/${screen}/style.css`, import.meta.url);
  const attributes = {
    rel: "stylesheet",
    href,
    media: "not all",
    fetchpriority: "high",
    "data-screen": screen,
  };
  return new Promise((onload, onerror) =>
    document.head.append(el("link", { ...attributes, onload, onerror })),
  );
}
