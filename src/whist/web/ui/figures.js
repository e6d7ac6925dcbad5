/** Numbers in tiles. The screen imports styles/figures.css. */

import { el } from "./dom.js";

/** @import { Children } from "./dom.js" */

/**
 * Large figures, each above its label.
 * @param {[label: string, value: Children][]} tiles
 */
export function figures(...tiles) {
  const terms = tiles.map(([label, value]) => el("div", {}, el("dt", {}, label), el("dd", {}, value)));
  return el("dl", { class: "figures" }, terms);
}
