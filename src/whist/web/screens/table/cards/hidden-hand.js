/**
 * Another player's cards. Only their number is known, so the gap that a played card leaves reveals nothing.
 */

import { el } from "../../../ui/dom.js";
import { back } from "../../../ui/pack.js";
import { seatAt } from "../places.js";
import { hiddenHand } from "./fan.js";
import { dealtTo } from "./layout.js";
import { Sprites } from "./sprites.js";

/** @import { Position } from "../flow/position.js" */
/** @import { Place } from "../places.js" */
/** @import { Layout } from "./layout.js" */

const FULL_HAND = 13;

export class HiddenHand {
  #place;
  #sprites;

  /** @param {Place} place */
  constructor(place) {
    this.#place = place;
    this.element = el("div", { class: "hand-zone", "data-place": place, "aria-hidden": true });
    this.#sprites = new Sprites(this.element, () => el("div", { class: "table-card" }, back()));
  }

  /**
   * @param {Position} position
   * @param {Layout} layout
   * @param {boolean} animated Whether the beat has just begun.
   */
  draw({ view, held, phase }, layout, animated) {
    const place = this.#place;
    const poses = hiddenHand(FULL_HAND, layout.hands[place], layout.shape);
    // The fan shrinks from each end in turn, so that it stays centred and none of its cards has to move.
    const count = held[seatAt(view, place)];
    const first = Math.floor((FULL_HAND - count) / 2);
    const showing = [...poses.keys()].slice(first, first + count);
    this.#sprites.keepOnly(showing.map(String));
    for (const index of showing) {
      const flight = animated && phase === "deal" ? dealtTo(view, layout, place, index) : null;
      this.#sprites.lay(String(index), poses[index], flight);
    }
  }

  clear() {
    this.#sprites.keepOnly([]);
  }
}
