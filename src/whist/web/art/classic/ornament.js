/** The braids, furs and cloths from which the robes are made. */

import { SUIT_PATHS } from "../suits.js";
import { disc, flat, group, line, shape, stamp } from "../svg.js";
import { between, curveData, extended, placed, pointsAlong, pointsOf } from "./curves.js";
import { BLUE, GOLD, INK, RED, WHITE } from "./inks.js";

/** @type {Record<string, string>} Each is 10 units square, and repeats along x. */
const MOTIFS = {
  tooth: "M-5 5L0-5L5 5Z",
  lozenge: "M-5 0L0-4.5L5 0L0 4.5Z",
  chevron: "M-5-5L0-5L5 0L0 5L-5 5L0 0Z",
  ermine:
    "M-2 0Q1-.6 3.6-2.4L2.8-.7L4.6 0L2.8.7L3.6 2.4Q1 .6-2 0M-4.4 0L-3.6-.8-2.8 0-3.6.8M-3-1.5L-2.2-2.3-1.4-1.5-2.2-.7M-3 1.5L-2.2.7-1.4 1.5-2.2 2.3",
  flower: "M0 0Q0-4 4-4Q4 0 0 0Q4 0 4 4Q0 4 0 0Q0 4-4 4Q-4 0 0 0Q-4 0-4-4Q0-4 0 0",
  laurel: "M-4 0Q-3-4.6 4-4.2Q2 0-4 0Q2 0 4 4.2Q-3 4.6-4 0",
  wave: "M-5 5L-5 3C-2 3-3-4 2-4C6-4 6 1 2.5 .5C4-2 0-2 .5 1Q1 3 5 3L5 5Z",
  check: "M-5-5L0-5 0 5 5 5 5 0-5 0Z",
};

/**
 * One of `MOTIFS` repeated along a curve, or a suit's pip. Pips and ermine tails stay upright.
 * @type {(motif: string, colour: string, size: number, curve: string, gap?: number) => string}
 */
export function woven(motif, colour, size, curve, gap = size) {
  const pip = SUIT_PATHS[motif];
  const copies = pointsAlong(curve, gap).map(({ x, y, angle }) =>
    pip
      ? placed(pip, x, y, size / 125, 0)
      : placed(MOTIFS[motif], x, y, size / 10, motif === "ermine" ? Math.PI / 2 : angle),
  );
  return flat(colour, copies.join(""));
}

/** @type {(colour: string, width: number, curve: string) => string} A plain outlined strip. */
export const ribbon = (colour, width, curve) =>
  line(INK, width + 2, curve.includes("C") ? extended(curve) : curve) + line(colour, width, curve);

/** @type {(colour: string, size: number, gap: number, d: string) => string} */
export const dots = (colour, size, gap, d) =>
  line(colour, size, d, `stroke-linecap="round" stroke-dasharray=".01 ${gap}"`);

/** @type {(colour: string, size: number, d: string) => string} A string of outlined beads. */
export const beads = (colour, size, d) =>
  dots(INK, size + 1.8, size + 1, d) + dots(colour, size, size + 1, d);

/**
 * A strip woven with a repeating motif, between edges of another colour if one is given.
 * @type {(motif: string, thread: string, ground: string, width: number, curve: string, edge?: string) => string}
 */
export function braid(motif, thread, ground, width, curve, edge) {
  return (
    (edge ? ribbon(edge, width + 8, curve) : "") +
    ribbon(ground, width, curve) +
    woven(motif, thread, width, curve)
  );
}

/** @type {(width: number, curve: string, edge?: string) => string} */
export const ermine = (width, curve, edge) => braid("ermine", INK, WHITE, width, curve, edge);

/**
 * Hair or pleats: the area that the guide curves span, combed with lines between each pair.
 * @type {(colour: string, lines: number, ...guides: string[]) => string}
 */
export function combed(colour, lines, ...guides) {
  const curves = guides.map(pointsOf);
  const [first, last] = [curves[0], curves[curves.length - 1]];
  const strands = curves
    .slice(1)
    .flatMap((to, i) => Array.from({ length: lines }, (_, n) => between(curves[i], to, n / lines)));
  const ends = strands.map((strand) => strand.at(-1)).join(" ");
  const roots = strands.map((strand) => strand[0]).reverse();
  return (
    shape(colour, `M${curveData(first)}L${ends} ${curveData([...last].reverse())}L${roots.join(" ")}Z`) +
    line(INK, 0.6, strands.map((strand) => `M${curveData(strand)}`).join(""))
  );
}

/** @type {(colour: string, x: number, y: number, size: number) => string} A stone in a gold setting. */
export const jewel = (colour, x, y, size) =>
  disc(GOLD, x, y, size) +
  disc(colour, x, y, size * 0.62) +
  group('stroke="none"', disc(WHITE, x - size * 0.2, y - size * 0.2, size * 0.16));

/** @type {Record<string, [ground: string, size: number, weave: string]>} Tiles are 10 units square. */
const CLOTHS = {
  trellis: [BLUE, 13, line(GOLD, 0.7, "M0 0L10 10M10 0L0 10") + dots(WHITE, 2, 9.99, "M5 0V11M0 5H11")],
  damask: [RED, 14, stamp(MOTIFS.flower, 5, 5, 0.7) + dots(WHITE, 1.6, 9.99, "M0 0H11M0 10H11")],
  scales: [GOLD, 10, line(RED, 1, "M0 0A5 5 0 0 0 10 0M-5 5A5 5 0 0 0 5 5A5 5 0 0 0 15 5")],
  stars: [INK, 11, flat(GOLD, "M5 1.5Q5.5 4.5 8.5 5Q5.5 5.5 5 8.5Q4.5 5.5 1.5 5Q4.5 4.5 5 1.5")],
  motley: [RED, 12, flat(GOLD, "M5 0L10 5L5 10L0 5Z") + disc(INK, 5, 5, 1.1)],
  quilt: [WHITE, 8, line(BLUE, 1, "M0 0L10 10M10 0L0 10")],
  sprigs: [BLUE, 13, stamp(MOTIFS.laurel, 5, 5, 0.62, -90) + dots(WHITE, 1.6, 9.99, "M0 0H11M0 10H11")],
  stripes: [RED, 8, line(GOLD, 3.4, "M5 0V10") + line(INK, 0.8, "M3 0V10M7 0V10")],
};

/** @type {(name: string) => string} A fill. */
export const cloth = (name) => `url(#classic-${name})`;

export const PATTERNS = Object.entries(CLOTHS)
  .map(
    ([name, [ground, size, weave]]) =>
      `<pattern id="classic-${name}" x="${size / 2}" width="${size}" height="${size}" viewBox="0 0 10 10"
        patternUnits="userSpaceOnUse" fill="${GOLD}">${flat(ground, "M-1-1H11V11H-1Z")}${weave}</pattern>`,
  )
  .join("");
