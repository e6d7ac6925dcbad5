/** Hair and beards, in the faces' coordinates. */

import { disc, flat, line, moved, shape } from "../svg.js";
import { INK } from "./inks.js";
import { combed } from "./ornament.js";

/** @typedef {(colour: string) => string} Style */

const SPIRAL = line(INK, 0.7, "M-5.5 0C-5-5.5 3.8-5 3.5 0C3.2 3.8-2.4 3.6-2.2 0Q-1.5-2.4.8-.6");

/** @type {(colour: string, size: number, ...centres: [number, number][]) => string} */
const curls = (colour, size, ...centres) =>
  centres
    .map(([x, y]) =>
      moved(`translate(${x} ${y}) scale(${x < 0 ? -size : size} ${size})`, disc(colour, 0, 0, 5.6), SPIRAL),
    )
    .join("");

/** @type {Record<"rolled" | "waved" | "ringlets" | "bobbed", Style>} Hair behind the far cheek. */
export const FAR = {
  rolled: (c) =>
    combed(c, 5, "M-27-20C-31 0-27 14-35 28", "M-15-20C-15 0-12 16-16 34") +
    curls(c, 1.15, [-22, 33], [-32, 30]),
  waved: (c) =>
    combed(c, 6, "M-25-20C-38-8-24 2-33 13C-42 24-26 30-34 42", "M-12-20C-24-8-9 2-17 13C-26 24-8 30-15 42") +
    curls(c, 0.95, [-20, 43], [-30, 43]),
  ringlets: (c) => curls(c, 1.05, [-25, -13], [-27, -3], [-27, 7], [-27, 17], [-17, 32], [-25, 27]),
  bobbed: (c) => combed(c, 5, "M-25-20C-34 0-36 22-24 30", "M-14-20C-14 0-14 20-12 30"),
};

/** @type {Record<keyof typeof FAR | "profile", Style>} Hair over the near ear. */
export const NEAR = {
  rolled: (c) =>
    combed(c, 7, "M18-20C24-4 22 14 20 32", "M31-20C37-2 33 14 43 27") + curls(c, 1.25, [40, 29], [27, 34]),
  waved: (c) =>
    combed(c, 7, "M17-20C29-10 17 2 23 13C29 24 14 30 21 42", "M30-20C45-8 31 2 41 13C51 24 35 30 45 41") +
    curls(c, 1.1, [39, 42], [27, 43]),
  ringlets: (c) =>
    curls(
      c,
      1.05,
      [33, -13],
      [35, -3],
      [37, 7],
      [38, 17],
      [37, 27],
      [24, -13],
      [26, -3],
      [27, 7],
      [28, 17],
      [26, 28],
    ),
  bobbed: (c) => combed(c, 8, "M16-20C24-6 25 14 17 31", "M30-20C43 0 46 26 33 33"),
  profile: (c) =>
    combed(c, 10, "M0-20C9-8 6 10 7 28", "M29-20C38-4 33 12 40 25") +
    curls(c, 1.2, [37, 28], [25, 31], [13, 31]),
};

/** @type {Style} */
export const fringe = (c) =>
  combed(c, 6, "M-21-24C-24-20-24-16-23-12", "M-4-24C-6-20-6-16-5-13.5", "M22-24C23-20 23-16 22-12");

/** @type {Style} A lady's hair, drawn back from a parting. */
export const parted = (c) =>
  combed(c, 4, "M-6-20C-11-12-20-14-23 7", "M-6-27C-24-29-37-14-23.5 8") +
  combed(c, 6, "M-6-20C2-10 21-16 24 13", "M-6-27C26-34 46-8 25 14");

/** @type {Record<"curled" | "drooping" | "slight" | "profile", Style>} */
export const MOUSTACHES = {
  curled: (c) =>
    shape(c, "M-6.5 19.5C-12 16-16 25-25 19C-22 28-11 26.5-6.5 22.5C-1 27 13 28 17 18C8 25 0 16-6.5 19.5Z"),
  drooping: (c) =>
    shape(c, "M-6.5 19C-14 17-20 24-20 35C-16 27-10 25-6.5 22.5C-2 25 7 26 12 36C13 23 2 16.5-6.5 19Z"),
  slight: (c) =>
    flat(c, "M-7 20C-11 19-14 23.5-19 20.5C-16 25-10 23-7 21.8M-5 20C0 18.5 4 24 11 20C7 25.5-1 23-5 21.8"),
  profile: (c) => shape(c, "M-22.5 19C-15 17-11 25-2 20C-5 28-16 25-23.5 22.5Z"),
};

/** @type {Record<"forked" | "curled" | "pointed" | "profile", Style>} */
export const BEARDS = {
  forked: (c) =>
    combed(
      c,
      3,
      "M-22.6 12C-28 30-26 48-19 60",
      "M-15 28C-18 40-14 50-17 62",
      "M-6 31C-6 38-5 44-5 51",
      "M8 27C9 40 4 50 6 63",
      "M18 19C20 36 14 50 8 62",
      "M24 6C29 28 22 48 10 60",
    ),
  curled: (c) =>
    combed(
      c,
      3,
      "M-22.6 12C-25 22-25 32-21 41",
      "M-15 28C-16 34-16 40-14 46",
      "M-6 31C-6 38-5 42-5 48",
      "M8 27C9 34 8 40 5 46",
      "M18 19C20 28 18 36 14 43",
      "M24 6C27 20 25 32 20 38",
    ) + curls(c, 0.92, [-20, 41], [16, 41], [-12, 46], [8, 46], [-2, 48]),
  pointed: (c) =>
    combed(
      c,
      3,
      "M-22.6 14C-25 34-16 44-9 62",
      "M-15 28C-16 40-11 48-9 62",
      "M-6 31C-5 40-6 50-8 62",
      "M8 28C7 40 0 48-8 62",
      "M18 20C17 38 4 48-7 61",
      "M24 8C27 36 6 48-7 61",
    ),
  profile: (c) =>
    combed(
      c,
      4,
      "M-19.5 30C-25 36-24 44-27 50",
      "M-9 28C-10 38-12 46-17 53",
      "M1 19C4 32 0 44-7 51",
      "M7 4C14 22 12 38 3 45",
    ) + curls(c, 0.85, [0, 46], [-8, 50], [-16, 52], [-24, 50]),
};
