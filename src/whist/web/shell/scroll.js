/** Restores a screen's scroll position and focused link when Back or Forward returns to it. */

import { remember } from "../ui/navigation.js";

/** @type {Map<string, {top: number, link: string | null | undefined}>} By history entry and address. */
const saved = new Map();

/**
 * Call it once a screen is drawn. Screens scroll inside the stage, where the browser restores nothing.
 * @param {HTMLElement} root
 * @param {AbortSignal} left
 */
export function keepScrollPosition(root, left) {
  const scroller = root.querySelector(".screen-scroll");
  if (!scroller) return;
  if (!history.state?.entry) remember({ entry: Math.random() });
  const key = `${history.state.entry}${location.hash}`;
  const before = saved.get(key);
  if (before) {
    const link = [...scroller.querySelectorAll("a")].find(
      (each) => each.getAttribute("href") === before.link,
    );
    link?.focus({ preventScroll: true });
    scroller.scrollTop = before.top;
  }
  left.addEventListener("abort", () => {
    saved.set(key, {
      top: scroller.scrollTop,
      link: scroller.querySelector("a:focus")?.getAttribute("href") ?? undefined,
    });
  });
}
