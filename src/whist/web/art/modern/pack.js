/** The modern design: flat colour, round shapes and no outlines. */

import { around, disc, group, line, stamp } from "../svg.js";
import { court, portrait, TINTS } from "./courts.js";
import { GOLD } from "./heads.js";
import { PIPS, rankMark } from "./marks.js";

/** @param {string} suit */
function ace(suit) {
  const [ground, halo] = TINTS[suit];
  return (
    disc(ground, 0, 0, 78) +
    around(
      12,
      line(GOLD, 4, "M0-86V-96", 'stroke-linecap="round"'),
      group('transform="rotate(15)"', disc(halo, 0, -89, 3)),
    ) +
    stamp(PIPS[suit], 0, { S: -4, H: 5, C: -4 }[suit] ?? 0, 1.15)
  );
}

/** @type {import("../layout.js").CardDesign} */
export const artist = { shared: "", pips: PIPS, rankMark, ace, court, portrait };
