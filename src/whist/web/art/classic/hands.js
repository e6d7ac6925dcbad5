/** Hands, closed about an upright at x = 0. The arm comes from below and to the left. */

import { disc, line, shape } from "../svg.js";
import { GOLD, INK, RED, SKIN, WHITE } from "./inks.js";
import { braid, combed, ribbon } from "./ornament.js";

/** @type {(curve: string) => string} */
export const cuff = (curve) => ribbon(GOLD, 9, curve) + braid("lozenge", RED, WHITE, 5, curve);

/** @type {(colour: string) => string} */
const sleeve = (colour) =>
  combed(colour, 5, "M-22 0C-38 4-50 16-54 70", "M-10 18C-15 25-17 38-15 70") +
  cuff("M-22-2C-19 6-14 13-7 18");

/** @type {(held: string) => string} */
export const grip = (held) =>
  held +
  shape(
    SKIN,
    "M-5-6.5C0-9 9-9 9-5Q9-3.5 8-3Q11-1 8.5 1.8Q10.5 4.5 7.5 6.3Q8.5 10.5 4 11C-2 12-6 12-8 14L-20 9V0Z",
  ) +
  line(INK, 0.7, "M8-3Q3-4-2-2M8.5 1.8Q3 1-2 2.6M7.5 6.3Q3 5.8-1.5 7") +
  shape(SKIN, "M-20 1C-14-4-12-11-5-12.5Q3-14 5-11Q5.5-8 1-8Q-4-8-7-4");

/** @type {(sleeveColour: string, held: string) => string} */
export const fist = (sleeveColour, held) => grip(held) + sleeve(sleeveColour);

/** @type {(sleeveColour: string, held: string) => string} A light hand, for a stem. */
export const pinch = (sleeveColour, held) =>
  held +
  shape(
    SKIN,
    "M-18 3C-14-2-13-9-7-12L2-15Q5.5-15 4-12L-4-8L6-9.5Q9.5-8.5 7-6.2L-2-3.5L7-3.8Q10-2.4 7-.6L-1 1.2L5.5 2Q7.8 3.8 5 4.8L-2 6Q-5 11-9 13Z",
  ) +
  sleeve(sleeveColour);

/** An orb, held up on an open palm. */
export const ORB =
  shape(GOLD, "M-3-30H3L1.5-24.5L7-26V-20L1.5-21.5L3-12H-3L-1.5-21.5L-7-20V-26L-1.5-24.5Z") +
  disc(RED, 0, 0, 13) +
  ribbon(GOLD, 3.6, "M0-13V2M-13 0Q0 5 13 0") +
  shape(SKIN, "M-12 26C-14 18-19 10-16 4Q-13 2-11 8Q-9 12-4 13L8 11L14 5Q18 5 15 11Q11 20 4 22L3 28Z") +
  line(INK, 0.7, "M13 11Q7 16 0 16.5M10 16Q6 19 1 19.5") +
  combed(RED, 5, "M-14 28C-16 40-14 56-12 100", "M6 30C14 40 22 56 24 100") +
  cuff("M-16 25C-8 28 0 29 8 28");
