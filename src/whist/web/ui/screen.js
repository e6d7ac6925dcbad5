/** The layout of an ordinary screen: a bar with Back and the title, above a column that scrolls. */

import { iconButton } from "./controls.js";
import { el, prefersReducedMotion } from "./dom.js";
import { goBack, present } from "./navigation.js";

/** @import { Children } from "./dom.js" */

/**
 * @param {HTMLElement} root
 * @param {object} options
 * @param {string} options.title
 * @param {string} [options.back] Where Back leads if the player came straight here. Home by default.
 * @param {Children} [options.actions] For the right of the bar.
 * @param {boolean} [options.wide] A column of 68rem, not 44rem.
 * @param {...Children} children
 * @returns {HTMLElement} The column, which spaces its children.
 */
export function screenLayout(root, { title, back = "/", actions, wide = false }, ...children) {
  const column = el("div", { class: "screen-column" }, ...children);
  const bar = el(
    "div",
    { class: "screen-bar" },
    iconButton("Back", "back", () => goBack(back)),
    el("h1", {}, title),
    el("div", { class: "screen-actions" }, actions),
  );
  root.classList.add("ordinary");
  root.classList.toggle("wide", wide);
  const scroller = el("div", { class: "screen-scroll", tabindex: 0 }, column);
  present(root, bar, scroller);
  // The scroll keys work on whatever has the focus.
  if (document.activeElement === root) scroller.focus({ preventScroll: true });
  return column;
}

/** @param {HTMLElement} root */
export const scrollToTop = (root) => root.querySelector(".screen-scroll")?.scrollTo({ top: 0 });

/**
 * A titled panel.
 * @param {string} title
 * @param {...Children} children
 */
export const panel = (title, ...children) =>
  el("section", { class: "panel" }, el("h2", {}, title), ...children);

/**
 * Buttons that jump to the panels of a long screen.
 * @param {[label: string, panel: HTMLElement][]} panels
 */
export function contents(panels) {
  const jumps = panels.map(([label, target]) => {
    target.tabIndex = -1;
    const onclick = () => {
      target.scrollIntoView({ behavior: prefersReducedMotion() ? "instant" : "smooth" });
      target.focus({ preventScroll: true });
    };
    return el("button", { type: "button", onclick }, label);
  });
  return el("nav", { class: "contents", "aria-label": "Sections" }, jumps);
}
