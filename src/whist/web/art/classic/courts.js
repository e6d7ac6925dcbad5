/** Puts the twelve figures on cards: double-ended in a frame, or upright on a slim card. */

import { COURT_FRAME } from "../layout.js";
import { define, doubleEnded, flat, flipped, group, line, moved, use } from "../svg.js";
import { SEAM } from "./figure.js";
import { BLUE, OUTLINED } from "./inks.js";
import { JACKS } from "./jacks.js";
import { KINGS } from "./kings.js";
import { QUEENS } from "./queens.js";

const FIGURES = { ...KINGS, ...QUEENS, ...JACKS };

/** @type {(card: string, ...parts: string[]) => string} */
const facing = (card, ...parts) => (FIGURES[card]?.facesRight ? flipped(...parts) : parts.join(""));

export const COURTS = [
  `<clipPath id="classic-end"><path d="${SEAM}V0H-112Z"/></clipPath>`,
  ...Object.entries(FIGURES).map(([card, { parts }]) => define(`classic-${card}`, group(OUTLINED, ...parts))),
].join("");

/** @param {string} card */
export function court(card) {
  const end = group('clip-path="url(#classic-end)"', use(`classic-${card}`));
  return (
    flat("#fdf7e4", COURT_FRAME) +
    group('clip-path="url(#classic-frame)"', facing(card, doubleEnded(end), FIGURES[card]?.sash ?? "")) +
    line(BLUE, 1.4, COURT_FRAME) +
    doubleEnded(use(`classic-pip-${card[0]}`, 86, 36, 0.3))
  );
}

/** @type {(card: string) => string} */
export const portrait = (card) => moved("translate(0 108) scale(1.22)", facing(card, use(`classic-${card}`)));
