/** Leaving the board to play a practice hand. */

import { api } from "../../client/api.js";
import { practise } from "../../ui/hands.js";
import { remember } from "../../ui/navigation.js";
import { toast } from "../../ui/toast.js";
import { recordOf } from "./lines.js";

/** @import { Lines } from "./lines.js" */

/**
 * @param {Lines} lines
 * @param {number} step How many cards of the line on show stay played.
 * @param {Parameters<typeof practise>[1]} options
 * @param {"review" | "board"} cameFrom What the table's way back is called.
 */
export async function playOn({ position, current }, step, options, cameFrom) {
  const { seat, dealer, trump, turned } = position;
  // The whole line is sent, so that the deal also fits the suits shown void after this step.
  const { deal } = await api.dealPosition(recordOf(position, current.plays));
  await practise(seat, {
    hand: { deal, dealer, trump, turned, plays: current.plays.slice(0, step) },
    ...options,
  });
  // The table offers the way back for as long as the board is the page behind it.
  remember({ cameFrom });
  if (!current.checked.deal) toast("The unknown cards have been dealt at random, to fit the play so far.");
}
