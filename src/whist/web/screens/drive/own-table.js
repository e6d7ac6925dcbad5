/** Keeps a player's seat while they are on the drive's page, and tells them when their table needs them. */

import { api } from "../../client/api.js";
import { alertInTitle } from "../../ui/attention.js";
import { playSound } from "../../ui/sound.js";
import { toast } from "../../ui/toast.js";
import { cardName } from "../../words/cards.js";

/** @import { View } from "../../client/types.js" */
/** @import { FollowedDrive } from "./following.js" */

/**
 * The table's open socket is what keeps the player present there.
 * @param {FollowedDrive} drive
 * @param {string | undefined} from The table that the player has stepped away from.
 * @param {AbortSignal} left
 */
export function watchOwnTable(drive, from, left) {
  /** @type {string | null} */
  let watched = null;
  /** @type {(() => void) | undefined} */
  let stop;

  function follow() {
    const { game } = drive.view;
    if (game === watched || left.aborted) return;
    stop?.();
    watched = game;
    drive.showTurn(false);
    /** @type {View | undefined} */
    let before;
    /** @param {View} view */
    function onView(view) {
      // Someone who is about to be taken to a new table needs no calling, unless a dialog keeps them here.
      if (game === from || document.querySelector("dialog[open]")) {
        drive.showTurn(isOwnTurn(view));
        call(view, before);
      }
      before = view;
    }
    // The drive's own socket reports any outage.
    const ignore = () => null;
    stop = game ? api.watchGame(game, { onView, onConnection: ignore, onGone: ignore }) : undefined;
  }
  follow();
  drive.onChange(follow);
  left.addEventListener("abort", () => stop?.());
}

/** @param {View} view */
const isOwnTurn = ({ turn, seat }) => turn !== null && turn === seat;

/** @param {View} view */
const isRunningOut = (view) => isOwnTurn(view) && view.countdown?.reason === "slow";

/** @type {(view: View, before: View | undefined) => void} */
function call(view, before) {
  const played = before && isRunningOut(before) && view.plays.find((card) => before.hand.includes(card));
  if (played) return toast(`Time ran out, so a CPU player played your ${cardName(played)}.`);
  const isNews = !before || !isOwnTurn(before) || isRunningOut(view) !== isRunningOut(before);
  if (!isOwnTurn(view) || !isNews) return;
  const seconds = Math.ceil(view.countdown?.seconds ?? 0);
  const warning = isRunningOut(view) ? ` A CPU player will play for you in ${seconds} seconds.` : "";
  toast(`It is your turn at your table.${warning}`);
  playSound("arrival");
  alertInTitle("Your turn");
}
