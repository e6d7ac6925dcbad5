/** The classic design, in the manner of the English pattern. */

import { defineFaces } from "../layout.js";
import { SUIT_PATHS } from "../suits.js";
import { ace } from "./aces.js";
import { COURTS } from "./courts.js";
import { ORNAMENTS } from "./ornament.js";
import { RANK_MARKS } from "./ranks.js";

export const drawPack = () =>
  ORNAMENTS + COURTS + RANK_MARKS + defineFaces({ name: "classic", pips: SUIT_PATHS, ace });
