/** The classic design, in the manner of the English pattern. */

import { SUIT_PATHS } from "../suits.js";
import { ace } from "./aces.js";
import { CLIPS, court, portrait } from "./courts.js";
import { PATTERNS } from "./ornament.js";
import { rankMark } from "./ranks.js";

/** @type {import("../layout.js").CardDesign} */
export const artist = { shared: PATTERNS + CLIPS, pips: SUIT_PATHS, rankMark, ace, court, portrait };
