/** The interface's icons: round-ended strokes on a 24-unit grid, in the colour of the text. */

import { SUIT_PATHS } from "./suits.js";
import { svgElement } from "./svg.js";

/** @type {(x: number, y: number, r: number) => string} */
const ring = (x, y, r) => `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;

/** @type {(x: number, y: number, width: number, height: number) => string} */
const box = (x, y, width, height) =>
  `M${x + 2} ${y}h${width - 4}q2 0 2 2v${height - 4}q0 2-2 2h${4 - width}q-2 0-2-2v${4 - height}q0-2 2-2z`;

const SPEAKER = "M3 9.5h3.5l5-4.5v14l-5-4.5H3z";
const TRAY = "M4 15.5V18q0 2.5 2.5 2.5h11Q20 20.5 20 18v-2.5";
const DIAL = ring(12, 12, 9.5);

/** Eight teeth, each four corners about the centre. */
const COG = Array.from({ length: 32 }, (_, corner) => {
  const angle = ((corner >> 2) * 45 + ([-14, -8, 8, 14][corner % 4] ?? 0)) * (Math.PI / 180);
  const radius = corner % 4 === 1 || corner % 4 === 2 ? 9.8 : 7.2;
  return `${12 + radius * Math.cos(angle)} ${12 + radius * Math.sin(angle)}`;
}).join("L");

/** @type {Record<string, string>} */
const STROKES = {
  book: "M12 6.5C10 4.8 7 4.3 3 4.5v14c4-.2 7 .3 9 2c2-1.7 5-2.2 9-2v-14c-4-.2-7 .3-9 2zv14",
  puzzle: "M4 8h4.3a2.6 2.6 0 1 1 3.4 0H16v4.3a2.6 2.6 0 1 1 0 3.4V20h-4.3a2.6 2.6 0 1 0-3.4 0H4z",
  trophy:
    "M7 3.5h10V9a5 5.5 0 0 1-10 0zM7 5.5H3.5Q3 11 7.5 11.5M17 5.5h3.5q.5 5.5-4 6M12 14.5v3M7.5 20.5q.5-3 4.5-3t4.5 3z",
  "sound-on": `${SPEAKER}M15 9q2.4 3 0 6M18 6q5 6 0 12`,
  "sound-off": `${SPEAKER}M16 9.5l5 5M21 9.5l-5 5`,
  gear: `M${COG}z${ring(12, 12, 3)}`,
  question: `${DIAL}M9 9.5c.2-3.6 6-3.5 6 0c0 2.2-3 2.2-3 4.3M12 17v.1`,
  home: "M2.5 11.5L12 3l9.5 8.5M5 9.5v11h4.8v-6h4.4v6H19v-11",
  back: "M15 5l-7 7l7 7",
  forward: "M9 5l7 7l-7 7",
  first: "M18 5l-7 7l7 7M6 5v14",
  last: "M6 5l7 7l-7 7M18 5v14",
  close: "M6 6l12 12M18 6L6 18",
  check: "M4.5 12.5l5 5.5L19.5 6.5",
  hint: "M9 17c0-3-3.3-3.8-3.3-8a6.3 6.3 0 0 1 12.6 0c0 4.2-3.3 5-3.3 8zM10 21h4",
  undo: "M8.5 4L4 8.5L8.5 13M4 8.5h10.5a5.7 5.7 0 0 1 0 11.5H8",
  "last-trick": `${box(9, 3, 12, 17)}M5.8 6.2L2.5 7.3l3.3 12M16.3 8.5l-3 3l3 3`,
  eye: `M2 12c4.5-9 15.5-9 20 0c-4.5 9-15.5 9-20 0z${ring(12, 12, 3)}`,
  share: `${ring(5.5, 12, 2.7)}${ring(17.5, 5.5, 2.7)}${ring(17.5, 18.5, 2.7)}M8 10.7l7-3.8M8 13.3l7 3.8`,
  copy: `${box(8.5, 8.5, 12, 12)}M5 15.5q-1.5 0-1.5-2v-8q0-2 2-2h8q2 0 2 1.5`,
  link: "M9 15l6-6M10.5 6.5l2-2a4.9 4.9 0 0 1 7 7l-2 2M13.5 17.5l-2 2a4.9 4.9 0 0 1-7-7l2-2",
  calendar: `${box(3.5, 5, 17, 16)}M3.5 10h17M8 3v4M16 3v4M8 14h.1M12 14h.1M16 14h.1M8 17.3h.1M12 17.3h.1`,
  friends: `${ring(9, 8, 3.5)}M2.5 20c0-7 13-7 13 0M16 4.7c3.6 1 3.6 5.6 0 6.6M18 15q3.5 1.3 3.5 5`,
  person: `${ring(12, 7.5, 4)}M4.5 20.5c0-7.5 15-7.5 15 0`,
  cpu: `${box(4.5, 8, 15, 12)}${ring(12, 3.8, 1.2)}M12 5v3M2 12.5v3M22 12.5v3M9 12v1.2M15 12v1.2M9.5 16.7h5`,
  flame:
    "M12 2.5c.5 4.5 7 6.5 7 12a7 7 0 0 1-14 0q0-3 2.3-5.2q.4 2 1.9 2.5Q8.5 6 12 2.5zM12 21.3c-3.5-1-3-4 0-6.3c3 2.3 3.5 5.3 0 6.3",
  download: `${TRAY}M12 3.5V15M7.5 10.5L12 15l4.5-4.5`,
  upload: `${TRAY}M12 15V3.5M7.5 8L12 3.5L16.5 8`,
  history: "M3.6 15A9 9 0 1 0 4 8M3.3 3.5v5h5M12.3 7.5v5l3.4 2",
  chart: "M3 20.5h18M5 20.5V13h4.6M9.6 20.5V4h4.8v16.5M14.4 9H19v11.5",
  play: "M7.5 4.5v15L20 12z",
  trash: "M4 6.5h16M9 6.5v-3h6v3M6 6.5l1 14h10l1-14M10.2 10.5v6M13.8 10.5v6",
  crown: "M5 16.5L2.8 7l5.4 4L12 4l3.8 7l5.4-4L19 16.5zM5.5 20h13",
  clock: `${DIAL}M12 6.5V12l3.8 2.3`,
  offline:
    "M3.5 3.5l17 17M2 9.2q1.5-1.4 3.3-2.3M10.5 5.2Q17.5 4.7 22 9.2M5.5 13q1.8-1.7 4-2.3M16 11.3q1.4.6 2.5 1.7M9 16.5q3-2.4 6 0M12 20v.1",
};

const OUTLINE = {
  fill: "none",
  stroke: "currentColor",
  "stroke-width": "1.8",
  "stroke-linecap": "round",
  "stroke-linejoin": "round",
};
const SOLID = { fill: "currentColor", stroke: "none", transform: "translate(12 12) scale(.21)" };

/** @type {Record<string, Record<string, string>>} */
const ICONS = Object.fromEntries([
  ...Object.entries(STROKES).map(([name, d]) => [name, { ...OUTLINE, d }]),
  ...Object.entries(SUIT_PATHS).map(([name, d]) => [name, { ...SOLID, d }]),
]);

export const ICON_NAMES = Object.keys(ICONS);

/**
 * A decorative icon, 1em square unless CSS sizes it. Its control supplies the accessible name.
 * @param {string} name One of `ICON_NAMES`; the suits are "S", "H", "D" and "C".
 * @returns {SVGSVGElement}
 */
export function icon(name) {
  const path = ICONS[name];
  if (!path) throw new RangeError(`There is no icon called "${name}".`);
  const image = svgElement("svg", {
    class: "icon",
    viewBox: "0 0 24 24",
    width: "1em",
    height: "1em",
    "aria-hidden": "true",
  });
  image.append(svgElement("path", path));
  return image;
}
