/** Round-ended indices and plump, geometric pips. */

import { line } from "../svg.js";

/** @type {Record<string, string>} */
const STROKES = {
  2: "M-13 15C-11 0 13 0 13 17C13 28-2 38-13 52H14",
  3: "M-12 4H12L-2 23C19 21 19 52 0 52Q-10 52-13 44",
  4: "M8 52V4L-15 39H16",
  5: "M12 4H-9L-12 26C-1 18 14 23 14 37C14 54-7 56-13 45",
  6: "M6 4Q-14 22-14 37A14 15 0 0 0 14 37A14 15 0 0 0-13 32",
  7: "M-14 4H14L-5 52",
  8: "M0 26A11.5 11 0 0 1 0 4A11.5 11 0 0 1 0 26A14 13 0 0 0 0 52A14 13 0 0 0 0 26",
  9: "M-6 52Q14 34 14 19A14 15 0 0 0-14 19A14 15 0 0 0 13 24",
  T: "M-21 9L-15 4V52M-2 16A10.5 12 0 0 1 19 16V40A10.5 12 0 0 1-2 40Z",
  J: "M11 4V39C11 56-12 56-13 41",
  Q: "M-16 21A15.5 17 0 0 1 15 21V34A15.5 17 0 0 1-16 34ZM2 38L17 54",
  K: "M-13 4V52M14 4L-13 34M-2 23L15 52",
  A: "M-17 52L0 4L17 52M-11 38H11",
};

/** @type {(rank: string) => string} */
export const rankMark = (rank) =>
  line("currentColor", 8.4, STROKES[rank], 'stroke-linejoin="round" stroke-linecap="round"');

/** @type {Record<string, string>} */
export const PIPS = {
  S: "M-3-48Q0-51 3-48L36-11A23 23 0 0 1 4 22L13 46Q14 50 10 50H-10Q-14 50-13 46L-4 22A23 23 0 0 1-36-11Z",
  H: "M0-29A24.5 25.5 0 1 1 39 0L3 45Q0 48-3 45L-39 0A24.5 25.5 0 1 1 0-29Z",
  D: "M-3-50Q0-53 3-50L39-3Q41 0 39 3L3 50Q0 53-3 50L-39 3Q-41 0-39-3Z",
  C: "M-12-9A22 22 0 1 1 12-9A22 22 0 1 1 4 21L13 46Q14 50 10 50H-10Q-14 50-13 46L-4 21A22 22 0 1 1-12-9Z",
};
