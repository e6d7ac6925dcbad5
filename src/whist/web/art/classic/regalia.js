/** What the courts hold. Each thing stands upright on x = 0, gripped at the origin. */

import { around, disc, flat, line, mirrored, moved, shape } from "../svg.js";
import { BLUE, GOLD, GREEN, INK, RED, STEEL, WHITE } from "./inks.js";
import { combed, jewel, ribbon } from "./ornament.js";

/** @type {(length: number) => string} */
export const sword = (length) =>
  shape(STEEL, `M-5.5-18V${14 - length}L0 ${-length}L5.5 ${14 - length}V-18Z`) +
  flat(WHITE, `M-4.9-18V${14 - length}L0 ${2 - length}V-18Z`) +
  line(INK, 0.6, `M0-18V${8 - length}`) +
  ribbon(RED, 5, "M0-16V14") +
  shape(GOLD, "M-15-22Q0-18 15-22V-17Q0-12-15-17Z") +
  mirrored(disc(GOLD, 15, -20, 3.2)) +
  jewel(RED, 0, -18, 4.4) +
  jewel(BLUE, 0, 16, 4.6);

/** @type {(colour: string, length: number) => string} */
const staff = (colour, length) =>
  ribbon(GOLD, 4.5, `M0 24V${-length}`) + line(colour, 4.5, `M0 24V${-length}`, 'stroke-dasharray="2.5 5"');

/** @type {(y: number, ...parts: string[]) => string} */
const raised = (y, ...parts) => moved(`translate(0 ${-y})`, ...parts);

export const AXE =
  staff(RED, 100) +
  raised(
    72,
    shape(STEEL, "M-2-6Q-10-6-14-19C-27-8-27 10-14 21Q-10 7-2 7Z"),
    line(BLUE, 1, "M-15-12C-22-4-22 6-15 14"),
    shape(GOLD, "M-4-9H4V-4L12 .5L4 5V10H-4Z"),
    shape(STEEL, "M0-54L5-35L0-26L-5-35Z"),
    jewel(RED, 0, -26, 3.6),
  );

export const HALBERD =
  staff(BLUE, 90) +
  raised(
    92,
    shape(STEEL, "M0-42C3-30 7-20 4-10Q10-9 12-17Q15-2 3 2H-3Q-15-2-12-17Q-10-9-4-10C-7-20-3-30 0-42Z"),
    line(INK, 0.6, "M0-34V0"),
    combed(RED, 5, "M-3 5C-6 10-8 16-8 22", "M3 5C6 10 8 16 8 22"),
    jewel(BLUE, 0, 3, 4.4),
  );

export const ARROW =
  staff(INK, 106) +
  raised(
    104,
    shape(STEEL, "M0-28Q4-12 10 2L0-4L-10 2Q-4-12 0-28Z"),
    line(INK, 0.6, "M0-24V-4"),
    mirrored(combed(RED, 5, "M2 52C5 54 8 57 10 61", "M2 74C5 76 8 79 10 83")),
  );

export const MACE =
  staff(RED, 90) +
  raised(
    104,
    mirrored(ribbon(GOLD, 2.6, "M0 16C16 2 10-10 0-2C-8-14-4-20 0-24")),
    shape(RED, "M0 0L4.5 5L0 11L-4.5 5Z"),
    jewel(BLUE, 0, 17, 5),
    disc(WHITE, 0, -24, 3),
  );

export const SCEPTRE =
  staff(BLUE, 90) +
  raised(
    100,
    shape(GOLD, "M0-30C7-22 6-15 2.5-9C10-21 17-6 8-4L4-5V2H-4V-5L-8-4C-17-6-10-21-2.5-9C-6-15-7-22 0-30Z"),
    jewel(RED, 0, 5, 7),
    ribbon(GOLD, 3, "M-5 15H5"),
  );

const LEAF = shape(GREEN, "M0 0C2-9 10-14 18-13C17-5 9 1 0 0Z") + line(INK, 0.5, "M0 0L13-10");

/** @type {(...bloom: string[]) => string} */
const stemmed = (...bloom) =>
  ribbon(GREEN, 1.8, "M1 14C-2-6 2-24 0-50") +
  raised(19, LEAF) +
  raised(26, moved("scale(-.8 .8)", LEAF)) +
  raised(54, ...bloom);

export const ROSE = stemmed(
  moved("rotate(36)", around(5, shape(GREEN, "M-4-10L0-17L4-10Z"))),
  around(5, shape(RED, "M0 0L-7.5-9C-9-16-2-16 0-14C2-16 9-16 7.5-9Z")),
  around(5, shape(WHITE, "M0 0L-4.5 5C-5 10 5 10 4.5 5Z")),
  disc(GOLD, 0, 0, 3.4),
);

export const TULIP = stemmed(
  shape(GOLD, "M-7-4Q-6-15 0-21Q6-15 7-4L0 8Z"),
  mirrored(shape(RED, "M0 10C-14 10-8-8-14-16C-2-14 3-2 0 10Z"), line(GOLD, 0.9, "M-3 6Q-5-4-8-10")),
);

export const DAISY = stemmed(
  around(10, shape(WHITE, "M0 0C-7-12-2-15 0-15C2-15 7-12 0 0Z")),
  jewel(RED, 0, 0, 5.5),
);

export const SPRIG = stemmed(
  shape(GREEN, "M0 10C-14 2-11-12 0-22C11-12 14 2 0 10Z"),
  line(GOLD, 0.9, "M0 10V-16M-6-2L0 4L6-2M-5-9L0-3L5-9"),
);
