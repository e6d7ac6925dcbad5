/** Puts the twelve figures on cards: double-ended in a frame, or upright on a slim card. */

import { COURT_FRAME } from "../layout.js";
import { clip, doubleEnded, flat, flipped, group, line, moved } from "../svg.js";
import { SEAMS, SHOULDERS } from "./figure.js";
import { BLUE, OUTLINED } from "./inks.js";
import { JACKS } from "./jacks.js";
import { KINGS } from "./kings.js";
import { QUEENS } from "./queens.js";

const FIGURES = { ...KINGS, ...QUEENS, ...JACKS };

export const CLIPS = [
  clip("classic-shoulders", SHOULDERS),
  clip("classic-frame", COURT_FRAME),
  ...Object.entries(SEAMS).map(([name, seam]) => clip(`classic-${name}`, `${seam}V0H-112Z`)),
].join("");

/** @type {(card: string, drawing: string) => string} */
const facing = (card, drawing) => (FIGURES[card].facesRight ? flipped(drawing) : drawing);

/** @param {string} card */
export function court(card) {
  const { parts, seam, sash } = FIGURES[card];
  const ends = doubleEnded(group(`clip-path="url(#classic-${seam})" ${OUTLINED}`, ...parts));
  return (
    flat("#fdf7e4", COURT_FRAME) +
    group('clip-path="url(#classic-frame)"', facing(card, ends + sash(SEAMS[seam]))) +
    line(BLUE, 1.4, COURT_FRAME)
  );
}

/** @type {(card: string) => string} */
export const portrait = (card) =>
  moved("translate(0 124) scale(1.16)", facing(card, group(OUTLINED, ...FIGURES[card].parts)));
