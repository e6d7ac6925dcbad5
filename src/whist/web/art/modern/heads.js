/** Heads in flat shapes, seen from the front. The origin is between the eyes. */

import { disc, flat, group, line, mirrored } from "../svg.js";

export const GOLD = "#f5b82e";
export const CREAM = "#fffaf0";
const DARK = "#26202e";

/** Light and shaded tones. */
const SKINS = {
  fair: ["#fbd9bf", "#eeb898"],
  olive: ["#e9b587", "#d29565"],
  tan: ["#cf9160", "#b37342"],
  brown: ["#a5683f", "#854d2b"],
};

/** @type {(skin: keyof typeof SKINS, rank: "K" | "Q" | "J") => string} */
export function face(skin, rank) {
  const [light, shaded] = SKINS[skin];
  const jaw = rank === "Q" ? "C26 24 10 35 0 35S-26 24-26 4" : "C26 27 14 36 0 36S-26 27-26 4";
  const mouth =
    rank === "Q"
      ? flat("#c22a3c", "M-8 21Q-3 17.5 0 19.5Q3 17.5 8 21Q0 31-8 21") +
        line(CREAM, 1, "M-5 21.8Q0 23.6 5 21.8")
      : line("#7c2f28", 1.8, "M-7 22Q0 27.5 7 22");
  return (
    flat(shaded, "M-10 25H10V44Q0 58-10 44Z") +
    flat(light, `M-26-14Q-24-27 0-27T26-14V4${jaw}Z`) +
    mirrored(
      flat(shaded, "M26-3C35-6 34 11 25.5 11Z"),
      group('fill-opacity=".28"', disc("#f0564a", 16, 13, 5.2)),
      flat(CREAM, "M5.5 1Q11.5-6 18 1Q11.5 6 5.5 1"),
      disc(DARK, 11.5, 0.3, 2.9),
      line(DARK, 1.5, `M5.5 .8Q11.5-5.6 18 .6${rank === "Q" ? "l2.5-2" : ""}`),
      line(DARK, rank === "K" ? 2.6 : 1.6, rank === "Q" ? "M6-8Q12-12 19-7.5" : "M6-8.5Q12-10.5 18-8"),
    ) +
    line(shaded, 2, "M1 2L4 12.5Q0 15.5-3.5 13.5") +
    mouth
  );
}

/** @type {(colour: string, radius: number, ...centres: [number, number][]) => string} */
export const puffs = (colour, radius, ...centres) =>
  mirrored(...centres.map(([x, y]) => disc(colour, x, y, radius)));

/** @type {(colour: string, outline: string) => string} The outline runs from ear to ear, right to left. */
export const beard = (colour, outline) =>
  flat(colour, `M-27 0Q-24 20-12 19L-9 27Q0 33 9 27L12 19Q24 20 27 0${outline}Z`) +
  mirrored(flat(colour, "M-.5 16.5Q9 13 17 21Q8 25-.5 20.5Z"));

/** @type {(d: string, ...trim: string[]) => string} A crown with its right half in shadow. */
export const crown = (d, ...trim) =>
  flat("#e39b16", d) + group('transform="scale(-1 1)"', flat(GOLD, d)) + trim.join("");
