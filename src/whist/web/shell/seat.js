/** Keeps a player's seat among friends while they look over a hand, and brings them back for the next deal. */

import { navigate } from "../ui/navigation.js";
import { toast } from "../ui/toast.js";
import { watchGame } from "./connection.js";

/** The screens that a review leads on to. Any other ends the watch. */
const NEARBY = ["review", "deal", "table"];

/** @type {{id: string, stop: () => void} | null} */
let kept = null;

/**
 * Call it at each change of screen. A review whose address says `seated` starts the watch.
 * @param {string} screen
 * @param {Record<string, string>} params
 * @param {boolean} isNew Whether the player has just chosen it, and not come back to it.
 */
export function keepSeat(screen, { id, deal, seated }, isNew) {
  const isBack = screen === "table" && id === kept?.id;
  if (isBack || !NEARBY.includes(screen)) giveUp();
  if (screen !== "review" || seated === undefined || kept) return;
  let hasWaited = isNew;
  const stop = watchGame(id, {
    onView(view) {
      const isDealt = view.deal_number > Number(deal);
      hasWaited ||= !isDealt;
      if (!isDealt) return;
      // An old address, reached with Back, is only a review.
      if (!hasWaited) return giveUp();
      navigate(`/game/${id}`);
      toast("Your friends’ next hand has been dealt.");
    },
    onGone: giveUp,
  });
  kept = { id, stop };
}

function giveUp() {
  kept?.stop();
  kept = null;
}
