/**
 * Keeps a player's seat among friends while they look over a hand, and brings them back for the next deal.
 */

import { navigate } from "../ui/navigation.js";
import { toast } from "../ui/toast.js";
import { watchGame } from "./connection.js";

/** The seat is kept on these screens, which a review links to. Any other screen gives it up. */
const NEARBY = ["board", "deal", "table"];

/** @type {{id: string, stop: () => void} | null} */
let kept = null;

/**
 * Call it at each change of screen. A review with `?seated` in its address opens the table's socket, which
 * keeps the player present.
 * @param {string} screen
 * @param {Record<string, string>} params
 * @param {boolean} isNew False if the screen was reached by Back or Forward.
 */
export function keepSeat(screen, { id, deal, seated }, isNew) {
  const isBack = screen === "table" && id === kept?.id;
  if (isBack || !NEARBY.includes(screen)) releaseSeat();
  if (screen !== "board" || seated === undefined || kept) return;
  let hasWaited = isNew;
  const stop = watchGame(id, {
    onView(view) {
      const isDealt = view.deal_number > Number(deal);
      hasWaited ||= !isDealt;
      if (!isDealt) return;
      // The player went Back to the review of an earlier hand, so do not pull them to the table.
      if (!hasWaited) return releaseSeat();
      navigate(`/game/${id}`);
      toast("Your friends’ next hand has been dealt.");
    },
    onGone: releaseSeat,
  });
  kept = { id, stop };
}

function releaseSeat() {
  kept?.stop();
  kept = null;
}
