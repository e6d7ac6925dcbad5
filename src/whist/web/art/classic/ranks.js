/** Slab-serif indices, drawn as strokes so that they depend on no font. */

import { line } from "../svg.js";

/** @type {Record<string, string>} */
const STROKES = {
  2: "M-12 19C-16 0 14-2 14 16C14 31-12 33-13 52H14V42",
  3: "M-12 14V4H12L-2 23C19 20 20 52 0 52C-8 52-13 48-14 40",
  4: "M7 52V4H5L-15 36V38H19M-3 52H17",
  5: "M14 4H-10L-12 28C-2 17 14 21 14 36C14 56-11 56-14 41",
  6: "M13 12C7-1-14 0-14 30C-14 46-8 52 0 52C19 52 19 23 1 23C-7 23-13 28-14 36",
  7: "M-13 16V4H14V6C4 20-2 35-2 56",
  8: "M0 26C-16 26-16 4 0 4S16 26 0 26C-19 26-19 52 0 52S19 26 0 26Z",
  9: "M-13 44C-7 57 14 56 14 26C14 10 8 4 0 4C-19 4-19 33-1 33C7 33 13 28 14 20",
  T: "M-22 10L-16 4V56M9 4C1 4-1 12-1 28S1 52 9 52S19 44 19 28S17 4 9 4Z",
  J: "M-4 4H19M8 4V38C8 57-14 57-14 40V35",
  Q: "M0 4C-11 4-15 12-15 27S-11 50 0 50S15 42 15 27S11 4 0 4ZM-7 37C6 33 5 57 21 54",
  K: "M-20 4H-2M-20 52H-2M-11 4V52M3 4H21M4 52H22M13 4L-11 33M-1 22L14 52",
  A: "M-14 52L-1 4H1L14 52M-10 37H10M-22 52H-5M5 52H22",
};

/** @type {(rank: string) => string} */
export const rankMark = (rank) => line("currentColor", 7.6, STROKES[rank], 'stroke-linejoin="round"');
