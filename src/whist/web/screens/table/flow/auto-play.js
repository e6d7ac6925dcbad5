/** Plays a card for the player where there is no choice, if the settings ask for that. */

import { settings } from "../../../ui/settings.js";
import { duration } from "./pacer.js";
import { sameBeat, wentBack } from "./position.js";

/** @import { Position } from "./position.js" */

export class AutoPlay {
  /** @type {number | undefined} */
  #timer;
  /** A card that was taken back, or that the server refused, must not play itself again. */
  #takenBack = false;
  #play;

  /** @param {(card: string) => void} play */
  constructor(play) {
    this.#play = play;
  }

  /**
   * @param {Position} position
   * @param {Position | null} before
   */
  draw(position, before) {
    this.stop();
    if (!sameBeat(position, before)) this.#takenBack = wentBack(position, before);
    const { legal, hand } = position;
    // Auto play is off in lessons and puzzles, where each card has text to read.
    const when = position.view.study ? "off" : settings.get("autoPlay");
    const wanted = when === "only-card" || (when === "last-trick" && hand.length === 1);
    if (!wanted || legal.length !== 1 || this.#takenBack) return;
    this.#timer = setTimeout(() => this.#play(legal[0]), duration("autoPlay"));
  }

  stop() {
    clearTimeout(this.#timer);
  }
}
