/** The modern design: flat colour, round shapes and no outlines. */

import { defineFaces } from "../layout.js";
import { around, disc, group, line, use } from "../svg.js";
import { COURTS, TINTS } from "./courts.js";
import { GOLD } from "./heads.js";
import { PIPS, RANK_MARKS } from "./marks.js";

/** @param {string} suit */
function ace(suit) {
  const [ground = "", halo = ""] = TINTS[suit] ?? [];
  return (
    disc(ground, 0, 0, 78) +
    around(
      12,
      line(GOLD, 4, "M0-86V-96", 'stroke-linecap="round"'),
      group('transform="rotate(15)"', disc(halo, 0, -89, 3)),
    ) +
    use(`modern-pip-${suit}`, 0, { S: -4, H: 5, C: -4 }[suit] ?? 0, 1.15)
  );
}

export const drawPack = () => COURTS + RANK_MARKS + defineFaces({ name: "modern", pips: PIPS, ace });
