/** Who looks like whom. The screen imports styles/portraits.css. */

import { icon } from "../art/icons.js";
import { PORTRAITS, portrait } from "../art/portraits.js";
import { SEATS } from "../words/cards.js";

/** @import { View } from "../client/types.js" */

const IDS = Object.keys(PORTRAITS);
/** Each level has its own four faces, and they grow older as they play better. */
const FIRST_OF_LEVEL = { easy: 0, medium: 4, hard: 8 };

/** @type {(id: string | null) => Element} A plain figure stands for someone who has not chosen. */
export const likeness = (id) => (id && IDS.includes(id) ? portrait(id) : icon("person"));

/**
 * Each seat's portrait. A CPU player never takes one that is already at the table.
 * @param {View} view
 * @returns {Record<string, string | null>}
 */
export function portraitsAt({ seats, level }) {
  /** @type {Record<string, string | null>} */
  const shown = Object.fromEntries(SEATS.map((seat) => [seat, null]));
  for (const [place, seat] of SEATS.entries()) {
    if (seats[seat].kind === "person") continue;
    const usual = FIRST_OF_LEVEL[seats[seat].level ?? level] + place;
    const inTurn = [...IDS.slice(usual), ...IDS];
    shown[seat] = inTurn.find((id) => !Object.values(shown).includes(id)) ?? null;
  }
  return shown;
}
