/** Names and descriptions of a drive's options. */

import { SUIT_NAMES } from "./cards.js";
import { counted } from "./phrases.js";

/** @import { Drive, Suit } from "../client/types.js" */

export const MOVEMENTS = {
  progressive: {
    name: "Progressive",
    help: "After each round one pair splits up and moves on, and the other two become opponents.",
  },
  semi_partner: {
    name: "Winners stay partners",
    help: "After each round the losers split up and move on, and the two who arrive at a table play together.",
  },
  partners: { name: "Partners", help: "Pairs stay together, and meet each other pair in turn." },
  round_robin: {
    name: "Round robin",
    help: "A new partner every round. Twelve people need 11 rounds to partner everyone.",
  },
};

export const DRIVE_TRUMPS = {
  alternate: "Each suit in turn",
  alternate_no_trumps: "In turn, with no-trumps",
  last_card: "The last card",
  off: "No trumps",
};

export const STAGES = { waiting: "Not started", playing: "In play", over: "Finished" };

/** @type {(suit: Suit | null) => string} A turn in the order of trumps. */
export const turnName = (suit) => (suit ? SUIT_NAMES[suit] : "no trumps");

/** @param {Drive} drive */
export function planWords({ movement, hands, hands_a_round, duplicate, winners_move, trumps, suits }) {
  const movers = movement === "progressive" ? `, ${winners_move ? "winners" : "losers"} move` : "";
  const order = trumps.startsWith("alternate")
    ? ` Trumps: ${[...new Set(suits)].map(turnName).join(", ")}.`
    : "";
  const scoring = duplicate
    ? "Duplicate: every table has the same deal."
    : "The highest score wins: 1 for each trick, and 6½ for a hand sat out.";
  return `${MOVEMENTS[movement].name}${movers}. ${counted(hands, "hand")}, ${hands_a_round} a round.${order} ${scoring}`;
}
