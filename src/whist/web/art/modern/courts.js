/** The modern courts: twelve portraits in flat colour, dressed in the colour of their suit. */

import { COURT_FRAME } from "../layout.js";
import { around, disc, doubleEnded, flat, group, line, mirrored, moved } from "../svg.js";
import { FIGURES } from "./figures.js";
import { CREAM, GOLD } from "./heads.js";

/** @type {Record<string, [ground: string, halo: string, accent: string]>} */
export const TINTS = {
  S: ["#ebe8f3", "#cdc6e2", "#7565a8"],
  H: ["#fde7e3", "#f9c3bb", "#7d1f3d"],
  D: ["#fef1d6", "#fbd995", "#f08a3c"],
  C: ["#e0f1e8", "#b1dcc6", "#35a884"],
};

/** @type {(accent: string) => Record<string, string>} What each rank wears over its robe. */
const garments = (accent) => ({
  K: mirrored(
    flat(accent, "M0 122H30L24 176H0Z"),
    flat(CREAM, "M14 119Q40 120 56 126Q50 156 30 176H16Q30 146 14 119Z"),
    line("#26202e", 3.4, "M34 131v2M44 137v2M34 147v2M29 163v2"),
    line(GOLD, 3, "M64 132Q59 156 44 174"),
  ),
  Q:
    flat(accent, "M-52 125Q0 112 52 125A54 62 0 0 1-52 125Z") +
    line(GOLD, 3, "M-42 125A44 52 0 0 0 42 125") +
    flat(CREAM, "M-32 122Q0 115 32 122A33 36 0 0 1-32 122Z") +
    line(CREAM, 4.5, "M-62 134Q-54 160-36 172M62 134Q54 160 36 172", 'stroke-dasharray=".01 9"'),
  J:
    flat(accent, "M0 119Q30 119.4 50 124V176H0Z") +
    mirrored(
      line(GOLD, 3, "M50 127V174M60 132V174"),
      flat(CREAM, "M0 136L11 116L28 122L17 146Z"),
      disc(GOLD, 8, 151, 2.6),
      disc(GOLD, 8, 160, 2.6),
    ),
});

/** @type {Record<string, string>} Each rank's token, which stands behind the shoulder. */
const TOKENS = {
  K:
    flat("#c3ccdd", "M-6 112V56L0 44L6 56V112Z") +
    flat("#8d9bb5", "M0 44L6 56V112H0Z") +
    line(GOLD, 5, "M-12 112H12M0 112V140"),
  Q:
    line("#2f8a68", 2.5, "M0 90V140") +
    flat("#2f8a68", "M0 118Q1 104 14 103Q14 117 0 118") +
    moved("translate(0 84)", around(6, disc("#ee6a70", 0, -8, 5)), disc(GOLD, 0, 0, 5)),
  J:
    line("#8a5a36", 3.5, "M0 56V140") +
    flat(GOLD, "M0 36L7 54L0 62L-7 54Z") +
    flat("currentColor", "M1.5 66H16L11 75L16 84H1.5Z"),
};

/** @param {string} card */
function figure(card) {
  const [suit, rank] = card;
  const { behind, head } = FIGURES[card];
  const [, halo, accent] = TINTS[suit];
  return group(
    'stroke-linecap="round" stroke-linejoin="round"',
    disc(halo, 0, 82, 58),
    moved("translate(59 0)", TOKENS[rank]),
    moved("translate(0 80)", behind),
    flat("currentColor", "M-90 176C-90 134-60 120 0 119C60 120 90 134 90 176Z"),
    garments(accent)[rank],
    moved("translate(0 80)", head),
  );
}

/** @type {(card: string) => string} */
export const court = (card) =>
  flat(TINTS[card[0]][0], COURT_FRAME) +
  doubleEnded(figure(card)) +
  line(GOLD, 5, "M-90 175H90") +
  disc(GOLD, 0, 175, 9) +
  disc(CREAM, 0, 175, 4.5);

/** @type {(card: string) => string} */
export const portrait = (card) => moved("translate(0 126) scale(1.24)", figure(card));
