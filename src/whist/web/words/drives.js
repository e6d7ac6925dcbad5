/** Names and descriptions of a drive's options. */

import { counted } from "./phrases.js";

export const MOVEMENTS = {
  progressive: {
    name: "Progressive",
    help: "After each round one pair splits up and moves on, and the other two become opponents.",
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

/**
 * @param {{movement: keyof typeof MOVEMENTS, hands: number, hands_a_round: number, duplicate: boolean,
 *   winners_move: boolean}} plan
 */
export function planWords({ movement, hands, hands_a_round, duplicate, winners_move }) {
  const movers = movement === "progressive" ? `, ${winners_move ? "winners" : "losers"} move` : "";
  const scoring = duplicate ? "Duplicate: every table has the same deal." : "Most tricks wins.";
  return `${MOVEMENTS[movement].name}${movers}. ${counted(hands, "hand")}, ${hands_a_round} a round. ${scoring}`;
}
