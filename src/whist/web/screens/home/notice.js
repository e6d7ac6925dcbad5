/** The panel over Home's title that says how to keep one's games. */

import { el } from "../../ui/dom.js";

/** @type {(words: import("../../ui/dom.js").Children, ...buttons: HTMLElement[]) => HTMLElement} */
export const notice = (words, ...buttons) =>
  el(
    "section",
    { class: "home-notice", "aria-label": "Keeping your games" },
    el("p", {}, words),
    buttons.length > 0 && el("div", { class: "home-notice-actions" }, buttons),
  );
