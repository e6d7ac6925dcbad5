/** A few pointers for a first game, one on each of the player's first turns. */

import { settings } from "../../../ui/settings.js";
import { SUIT_NAMES } from "../../../words/cards.js";
import { capitalised } from "../../../words/phrases.js";
import { nameOf, seatAt } from "../places.js";

/** @import { Position } from "../flow/position.js" */

/** @type {((position: Position) => string | null)[]} Each returns null where it does not apply. */
const POINTERS = [
  () =>
    settings.get("singleClick")
      ? "Pick a bright card to play it. You must follow suit if you can."
      : "Tap a bright card, then tap it again to play it. Follow suit if you can.",
  ({ view }) => `${nameOf(view, seatAt(view, "top"))} is your partner: your tricks count together.`,
  ({ view }) =>
    view.trump &&
    `${capitalised(SUIT_NAMES[view.trump])} are trumps and beat any other suit. Yours have gold edges.`,
  ({ view }) => `Each trick that a side takes beyond six scores a point. First to ${view.target} wins.`,
];

export class Pointers {
  #given = 0;
  /** @type {{moment: string, words: string} | null} */
  #shown = null;

  /**
   * The pointer for this position, if there is one.
   * @param {Position} position
   */
  wordsFor(position) {
    if (!settings.get("pointers") || !position.legal.length || position.view.format.one_hand) return null;
    const moment = `${position.view.deal_number}/${position.count}`;
    if (this.#shown?.moment === moment) return this.#shown.words;
    while (this.#given < POINTERS.length) {
      const words = POINTERS[this.#given++](position);
      if (!words) continue;
      this.#shown = { moment, words };
      return words;
    }
    // Deferred, because changing a setting redraws the table, and this is called while drawing.
    queueMicrotask(this.dismiss);
    return null;
  }

  dismiss = () => {
    this.#given = 0;
    this.#shown = null;
    settings.set("pointers", false);
  };
}
