import { defineFaces } from "../layout.js";
import { SUIT_PATHS } from "../suits.js";
import { use } from "../svg.js";
import { RANK_MARKS } from "./ranks.js";

export function drawPack(name = "classic") {
  const pips = Object.entries(SUIT_PATHS).map(([suit, d]) => `<path id="${name}-pip-${suit}" d="${d}"/>`);
  /** @param {string} card */
  const court = (card) => use(`${name}-rank-${card[1]}`, 0, 140, 2);
  return RANK_MARKS.replaceAll("classic", name) + pips.join("") +
    defineFaces({ name, ace: (suit) => use(`${name}-pip-${suit}`), court, portrait: court });
}
