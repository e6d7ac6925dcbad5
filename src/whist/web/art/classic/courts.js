/** Puts the twelve figures on cards: double-ended in a frame, or upright on a slim card. */

import { COURT_FRAME } from "../layout.js";
import { clip, define, doubleEnded, flat, flipped, group, line, moved, use } from "../svg.js";
import { SEAMS, SHOULDERS } from "./figure.js";
import { BLUE, OUTLINED } from "./inks.js";
import { JACKS } from "./jacks.js";
import { KINGS } from "./kings.js";
import { QUEENS } from "./queens.js";

/** @type {(card: string, figure: import("./figure.js").Figure) => string} */
function defineCourt(card, { parts, facesRight, seam, sash }) {
  const facing = facesRight ? flipped : (/** @type {string} */ drawing) => drawing;
  const figure = use(`classic-figure-${card}`);
  const ends = doubleEnded(group(`clip-path="url(#classic-${seam})"`, figure)) + sash(SEAMS[seam]);
  return [
    define(`classic-figure-${card}`, group(OUTLINED, ...parts)),
    define(`classic-portrait-${card}`, moved("translate(0 124) scale(1.16)", facing(figure))),
    define(
      `classic-court-${card}`,
      flat("#fdf7e4", COURT_FRAME),
      group('clip-path="url(#classic-frame)"', facing(ends)),
      line(BLUE, 1.4, COURT_FRAME),
      doubleEnded(use(`classic-pip-${card[0]}`, 87, 35, 0.28)),
    ),
  ].join("");
}

export const COURTS = [
  clip("classic-shoulders", SHOULDERS),
  clip("classic-frame", COURT_FRAME),
  ...Object.entries(SEAMS).map(([name, seam]) => clip(`classic-${name}`, `${seam}V0H-112Z`)),
  ...Object.entries({ ...KINGS, ...QUEENS, ...JACKS }).map(([card, figure]) => defineCourt(card, figure)),
].join("");
