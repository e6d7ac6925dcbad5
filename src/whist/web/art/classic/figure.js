/** What the twelve courts share. A figure is drawn on the card, facing left, down to y = 215. */

import { moved, shape } from "../svg.js";

/**
 * @typedef {object} Figure
 * @property {string[]} parts From back to front.
 * @property {boolean} [facesRight] Whether the whole drawing is reflected.
 * @property {string} sash The strip, along `SEAM`, that joins the card's two ends.
 */

/** The line that parts the two ends. It is the same when turned about the card's centre. */
export const SEAM = "M-112 190C-40 204 40 146 112 160";

/** @type {(fill: string) => string} */
export const shoulders = (fill) =>
  shape(fill, "M-18 104C-44 117-94 114-110 152V215H110V152C94 114 44 117 22 104Z");

/** @type {(...parts: string[]) => string} Puts a face, hair or a crown in its place. */
export const head = (...parts) => moved("translate(0 72) scale(1.08)", ...parts);

/** @type {(x: number, y: number, hand: string) => string} The arm comes from the nearer edge. */
export const holding = (x, y, hand) => moved(`translate(${x} ${y}) scale(${x < 0 ? 1 : -1} 1)`, hand);
