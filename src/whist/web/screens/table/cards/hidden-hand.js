/** Another player's cards. They are only ever a count, so the place that one leaves can reveal nothing. */

import { el } from "../../../app/dom.js";
import { seatAt } from "../places.js";
import { hiddenHand } from "./fan.js";
import { dealtTo } from "./layout.js";
import { back } from "./look.js";
import { Sprites } from "./sprites.js";

/** @import { Position } from "../flow/position.js" */
/** @import { Place } from "../places.js" */
/** @import { Layout } from "./layout.js" */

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
    const poses = hiddenHand(held[seatAt(view, place)], place, layout.hands[place], layout.shape);
    this.#sprites.keepOnly(Object.keys(poses));
    for (const [index, pose] of poses.entries()) {
      const flight = animated && phase === "deal" ? dealtTo(view, layout, place, index) : null;
      this.#sprites.lay(String(index), pose, flight);
    }
  }

  clear() {
    this.#sprites.keepOnly([]);
  }
}
