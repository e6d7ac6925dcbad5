/** Every card on the table, kept in its place as the hand goes on and as the screen or the pack changes. */

import { setStyle } from "../../../ui/dom.js";
import { settings } from "../../../ui/settings.js";
import { duration } from "../flow/pacer.js";
import { sameBeat, sameDeal } from "../flow/position.js";
import { placeOf } from "../places.js";
import { HiddenHand } from "./hidden-hand.js";
import { measure } from "./layout.js";
import { OwnHand } from "./own-hand.js";
import { Trick } from "./trick.js";

/** @import { Position } from "../flow/position.js" */
/** @import { Layout } from "./layout.js" */

export class Cloth {
  hand = new OwnHand();
  trick = new Trick();
  hidden = { left: new HiddenHand("left"), top: new HiddenHand("top"), right: new HiddenHand("right") };
  /** @type {Position | null} */
  #position = null;
  /** @type {Layout | null} */
  #layout = null;
  #resizes = new ResizeObserver(() => this.#resized());
  #root;

  /** @param {HTMLElement} root */
  constructor(root) {
    this.#root = root;
    for (const element of [root, this.hand.element, this.trick.element]) this.#resizes.observe(element);
  }

  /**
   * @param {Position} position
   * @param {Position | null} before
   */
  draw(position, before) {
    this.#position = position;
    const isNew = !sameDeal(position, before);
    if (isNew) {
      this.#clear();
      // The turned card rests on the dealer's side of the table.
      this.#root.dataset.dealer = placeOf(position.view, position.view.dealer);
      this.#layout = null;
    }
    if (before?.phase === "deal" && position.phase !== "deal") this.#finishFlights();
    this.#lay(isNew ? position.phase === "deal" : !sameBeat(position, before));
  }

  /** Show a change in which card is raised, hinted or dragged. */
  drawHand() {
    if (this.#position && this.#layout) this.hand.draw(this.#position, this.#layout, false);
  }

  /** @param {{newPack: boolean}} change With `newPack`, the cards are rebuilt as well as laid out again. */
  restyle({ newPack }) {
    if (newPack) this.#clear();
    this.#layout = null;
    this.#lay(false);
  }

  stop() {
    this.#resizes.disconnect();
  }

  /** @param {boolean} animated */
  #lay(animated) {
    const position = this.#position;
    if (!position) return;
    this.#layout ??= this.#measure();
    // Draw the trick before the hand, while the played card's starting place in the hand is still known.
    this.trick.draw(position, this.#layout, animated, this.hand.poseOf);
    this.hand.draw(position, this.#layout, animated);
    for (const hand of Object.values(this.hidden)) hand.draw(position, this.#layout, animated);
  }

  #measure() {
    this.#root.dataset.hand = settings.get("handDisplay");
    this.#root.classList.toggle("can-drag", settings.get("drag"));
    setStyle(this.#root, { "--slide": `${duration("play") * 0.75}ms` });
    return measure(this.#root);
  }

  #resized() {
    if (!this.#root.isConnected) return;
    const layout = this.#measure();
    if (JSON.stringify(layout) === JSON.stringify(this.#layout)) return;
    this.#layout = layout;
    this.#lay(false);
    this.#finishFlights();
  }

  #finishFlights() {
    for (const card of this.#root.querySelectorAll(".table-card")) {
      for (const animation of card.getAnimations({ subtree: true })) animation.finish();
    }
  }

  #clear() {
    for (const cards of [this.hand, this.trick, ...Object.values(this.hidden)]) cards.clear();
  }
}
