/** Tells the player, over any dialog, that a CPU player is about to play for them, and what it played. */

import { toast } from "../../../ui/toast.js";
import { cardName } from "../../../words/cards.js";
import { countdownWords, secondsLeft } from "./countdown.js";

/** @import { Position } from "../flow/position.js" */

export class StandInNotice {
  #wasWarned = false;

  /**
   * @param {Position} position
   * @param {Position | null} before
   */
  draw({ view }, before) {
    const ranOut = before && ownClock(before.view);
    const played = view.plays.find((card) => before?.view.hand.includes(card));
    // A card that the player chose appears before the version changes, so a new version means a stand-in's
    // card.
    if (ranOut && played && secondsLeft(ranOut) < 1 && view.version !== before.view.version) {
      toast(`Time ran out, so a CPU player played your ${cardName(played)}.`);
    }
    const clock = ownClock(view);
    if (clock && !this.#wasWarned && document.querySelector("dialog[open]")) {
      toast(`It is your turn. ${countdownWords(view)} ${Math.ceil(secondsLeft(clock))} seconds.`);
    }
    this.#wasWarned = clock !== null;
  }
}

/** @param {Position["view"]} view */
const ownClock = ({ countdown, seat }) =>
  countdown?.reason === "slow" && countdown.seats.includes(seat) ? countdown : null;
