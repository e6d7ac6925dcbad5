/** Faces look to the left. The origin is between the eyes, and the chin is at y = 38. */

import { disc, flat, group, line, moved, shape } from "../svg.js";
import { INK, RED, SHADE, SKIN, WHITE } from "./inks.js";

const JAWS = {
  square: "C-23 22-19 31-14 36C-9 40 1 40 8 37C18 32 24 25 25 10",
  oval: "C-22 19-16 29-11 34C-8 37-2 37 3 35C14 30 23 22 25 8",
  round: "C-23 21-18 29-12 34C-8 38 0 38 6 35C17 31 24 22 25 9",
};

const NOSES = {
  straight: "M-7.5-4C-6.5 2-9.5 8-12 13.5C-12.5 16-9.5 17-7 17.2",
  hooked: "M-7.5-4C-7 0-12 4-13.5 13C-13.5 16-10 18-7.5 17.5",
  fine: "M-7.8-3C-6.8 3-8.5 8-10.8 13C-11 15-9 16-7 16.2",
};

/** The far brow, then the near one, each tapering like an engraver's cut. */
const BROWS = {
  arched:
    "M-21-6.5C-17-11.5-9.5-10.5-7.3-3C-10.5-9-16.5-9.8-21-6.5M0-5.5C4-11.5 14-11 18.5-5C13-9.3 5-9.8 0-5.5",
  stern:
    "M-22-7.5C-17-11.5-11-9-6.5-5L-7.5-3C-12-6.5-17-8.5-22-7.5M-1-5.5C6-10 14-12 20-5.5C13-8.5 6-6.5 0-3.5",
  level: "M-21.5-6C-17-10.5-10-10-7-6L-7.5-4C-11-7.5-17-8-21.5-6M-.5-7C6-10.5 14-10 19-5C13-7.8 6-7.5 0-5",
};

/** @type {(iris: string, gaze: number, lashes: boolean) => string} The near eye. */
const eye = (iris, gaze, lashes) =>
  flat(SHADE, "M-7.5 0C-6-7 5-7 8 0Z") +
  flat(WHITE, "M-6 .6C-3.5-3.6 3-4 6.5.4C3 3.4-3 3.4-6 .6Z") +
  group(
    'stroke="none"',
    disc(iris, gaze, -0.2, 2.8),
    disc(INK, gaze, -0.2, 1.5),
    disc(WHITE, gaze - 0.9, -0.9, 0.6),
  ) +
  flat(INK, `M-6.8 1C-4-4.6 3.5-4.8 ${lashes ? "7-.8L9-1.5L7.2 1" : "7.6.8"}C3-2.6-3-2.6-6.8 1Z`) +
  line(INK, 0.5, "M-6 .8C-3 3.4 3 3.4 6.5.6M-5-3.2C-2-5.8 3.5-5.8 6.5-3");

/** @type {(x: number, y: number) => string} */
const blush = (x, y) =>
  group('stroke="none" fill-opacity=".09"', ...[7.5, 6, 4.5].map((radius) => disc("#ef6f5e", x, y, radius)));

/** @type {(colour: string, smile: number) => string} */
const lips = (colour, smile) =>
  flat(
    colour,
    `M-12 ${-smile}Q-9-1.2-7.5-2.4L-5.8-1.6L-3.8-2.5Q-1.5-1 2.5 ${-smile}C-1 4.8-9.5 4.8-12 ${-smile}Z`,
  ) + line(INK, 0.75, `M-12.6 ${-smile - 0.3}Q-9 .7-5.8.5Q-1.5.8 3.4 ${-smile - 0.4}`);

export const NECK =
  flat(SKIN, "M-9 28L-10 42L2 54L21 38L19 18Z") +
  flat(SHADE, "M-9 34L19 20V28Q6 42-9 41Z") +
  line(INK, 1.1, "M-9 28Q-8 37-10 42M19 18Q18 31 21 38");

/**
 * @typedef {object} Features
 * @property {keyof typeof JAWS} jaw
 * @property {keyof typeof NOSES} nose
 * @property {keyof typeof BROWS} brows
 * @property {string} iris
 * @property {number} [gaze] From -2, looking ahead, to 2, looking back over the shoulder.
 * @property {number} [smile] How far the corners of the mouth rise.
 * @property {"lady" | "elder"} [kind]
 */

/** @type {(features: Features) => string} A face in three-quarter view. */
export function face({ jaw, nose, brows, iris, gaze = 0, smile = 0.3, kind }) {
  const lady = kind === "lady";
  return group(
    'stroke-linecap="round"',
    shape(SKIN, `M-20-24C-23-14-23-7-21.8-2C-21.5 2-23 5-22.6 10${JAWS[jaw]}L26-24Z`),
    flat(SHADE, "M-7-4C-3 0-5 7-2 12L-7 16L-9.5 14Q-5.5 4-7-4Z"),
    blush(10, 13),
    moved("translate(8.5 0)", eye(iris, gaze, lady)),
    moved("translate(-14.2 0) scale(-.8 .96)", eye(iris, -gaze, lady)),
    flat(INK, BROWS[brows]),
    line(INK, lady ? 0.8 : 1, NOSES[nose]),
    line(INK, 0.8, lady ? "M-5.5 15.6q2-1 3.4-.2q1.4-1.2.2-3" : "M-5.5 16.6q2.5-1.4 4.5-.3q2.2-1.8 0-4.6"),
    moved(`translate(0 ${lady ? 23.5 : 25})`, lips(lady ? RED : "#dd7462", smile)),
    line(INK, 0.5, lady ? "M-7.5 30q2-.8 4.5 0" : "M-8.5 31.5q3-1.2 6.5 0"),
    kind === "elder"
      ? line(INK, 0.45, "M4 5q5 2.5 10-.5M-18 4.5q3 2 6.5.5M17 1l3.5 1.5M-13-13q10-2.5 24-.5")
      : "",
  );
}

/** @type {(iris: string, nose: "straight" | "hooked") => string} A man's face in profile. */
export function profile(iris, nose) {
  const bridge = nose === "hooked" ? "C-24 3-28 8-29 14" : "C-22 5-26 10-27.5 13.5";
  return group(
    'stroke-linecap="round"',
    shape(
      SKIN,
      `M-16-24C-19-14-21.5-9-21-5Q-19.5-2-20-.5${bridge}C-28.5 17-24 17.2-21.5 18Q-21 20-22.8 22.5L-20.5 24.8L-21.8 27Q-19 29-19.3 31C-22 37-17 40.5-11 39C0 37 12 32 17 20L22-24Z`,
    ),
    blush(-4, 13),
    flat("#dd7462", "M-22.2 22.4Q-18 23-14.5 25Q-17 28.2-21.2 27.2L-20 24.8Z"),
    line(INK, 0.8, "M-20.5 24.8Q-17 25.4-13.5 24.5M-23.5 15.5q3-1.4 5.2-.2q2.3-2-.4-4.6"),
    moved("translate(-10 .5) scale(.88 1)", eye(iris, -2.4, false)),
    flat(INK, "M-19.5-6.5C-13-11-4-10 1-4C-5-7.5-12-7.5-19-4.3Z"),
  );
}
