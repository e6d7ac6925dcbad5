/** Each screen's stylesheet. Only those in use apply, so that one screen's class names cannot upset another's. */

import { el } from "./dom.js";

/** @type {Map<string, Promise<unknown>>} index.html brings the home screen's. */
const downloads = new Map([["home", Promise.resolve()]]);

/** @param {string} screen */
export function loadStyles(screen) {
  if (!downloads.has(screen)) downloads.set(screen, download(screen));
  return downloads.get(screen);
}

/**
 * Apply these screens' loaded styles and no others'.
 * @param {...string} screens
 */
export function applyStyles(...screens) {
  for (const { sheet, dataset } of document.querySelectorAll("link")) {
    // Through the sheet, because changing the link's attribute makes browsers download it again.
    if (sheet && dataset.screen) sheet.media.mediaText = screens.includes(dataset.screen) ? "all" : "not all";
  }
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
