/** Going from screen to screen. The router learns of it through the "hashchange" event. */

import { fill } from "./dom.js";

/**
 * @param {string} path Such as "/settings". The current path redraws the current screen.
 * @param {{replace?: boolean}} [how] With `replace`, Back skips the screen that is being left.
 */
export function navigate(path, { replace = false } = {}) {
  const address = `#${path.replace(/^#/, "")}`;
  if (replace || address === location.hash) history.replaceState(history.state, "", address);
  else history.pushState({ depth: depth() + 1 }, "", address);
  dispatchEvent(new HashChangeEvent("hashchange"));
}

/** @type {() => number} How many of the page's screens lie behind this one. */
export const depth = () => history.state?.depth ?? 0;

/** @param {string} fallback Where to go if the player came straight to this screen. */
export function goBack(fallback) {
  if (depth() > 0) history.back();
  else navigate(fallback, { replace: true });
}

/** @param {Record<string, unknown>} facts Stored in `history.state`, so they survive a reload and Back. */
export const remember = (facts) => history.replaceState({ ...history.state, ...facts }, "");

/**
 * Put a screen on the page. The previous screen stays until this is called, so that the page is never blank.
 * @param {HTMLElement} root
 * @param {...import("./dom.js").Children} children
 */
export function present(root, ...children) {
  root.dispatchEvent(new Event("present"));
  fill(root, ...children);
}

/** @type {(path: string) => string} A screen's whole address, to send to someone. */
export const linkTo = (path) => new URL(`./#${path}`, document.baseURI).href;
