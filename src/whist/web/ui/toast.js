/** A short message that goes away by itself. */

import { el, frontLayer } from "./dom.js";

const SHORTEST_MS = 2500;
const MS_PER_LETTER = 50;

/**
 * Show and announce a message, in place of the last one.
 * @param {string} words
 */
export function toast(words) {
  document.querySelector(".toast")?.remove();
  const message = el("p", { class: "toast", role: "alert" }, words);
  frontLayer().append(message);
  setTimeout(() => message.remove(), SHORTEST_MS + MS_PER_LETTER * words.length);
}
