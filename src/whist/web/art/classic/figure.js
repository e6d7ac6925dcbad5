/** What the twelve courts share. A figure is drawn on the card, facing left, down to y = 215. */

import { flat, group, line, moved } from "../svg.js";
import { INK } from "./inks.js";

/**
 * @typedef {object} Figure
 * @property {string[]} parts From back to front.
 * @property {boolean} [facesRight] Whether the whole drawing is reflected.
 * @property {keyof typeof SEAMS} seam
 * @property {(seam: string) => string} sash The strip that covers the seam.
 */

/** Lines that divide a card's two ends. Each is unchanged by a half turn about the card's centre. */
export const SEAMS = {
  rising: "M-112 192C-40 210 40 140 112 158",
  falling: "M-112 158C-40 140 40 210 112 192",
  level: "M-112 175C-40 175 40 175 112 175",
};

export const SHOULDERS = "M-18 104C-44 117-94 114-110 152V215H110V152C94 114 44 117 22 104Z";

/** @type {(fill: string, ...trim: string[]) => string} A robe, with its trim clipped to it. */
export const robe = (fill, ...trim) =>
  flat(fill, SHOULDERS) + group('clip-path="url(#classic-shoulders)"', ...trim) + line(INK, 1.3, SHOULDERS);

/** @type {(...parts: string[]) => string} Puts a face, hair or a crown in its place. */
export const head = (...parts) => moved("translate(0 72) scale(1.08)", ...parts);

/**
 * Places a hand, with its arm from the nearer edge.
 * @type {(x: number, y: number, hand: string) => string}
 */
export const holding = (x, y, hand) => moved(`translate(${x} ${y}) scale(${x < 0 ? 1 : -1} 1)`, hand);
