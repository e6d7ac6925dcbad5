/** The player's cards. Each is a button as large as the part of it that shows. */

import { el, setStyle } from "../../../ui/dom.js";
import { back, face, sortedForDisplay } from "../../../ui/pack.js";
import { cardName, suitOf } from "../../../words/cards.js";
import { duration } from "../flow/pacer.js";
import { ownHand, RAISE } from "./fan.js";
import { dealtTo, trickPose } from "./layout.js";
import { Sprites } from "./sprites.js";

/** @import { Position } from "../flow/position.js" */
/** @import { Layout } from "./layout.js" */
/** @import { Flight } from "./sprites.js" */

/** The share of its height by which a card that may be played stands above the rest. */
const PLAYABLE_LIFT = 0.085;

export class OwnHand {
  element = el("div", {
    class: "hand-zone",
    "data-place": "bottom",
    role: "group",
    "aria-label": "Your hand",
  });
  /** @type {string[]} From left to right. */
  cards = [];
  /** @type {string | null} The card that a first tap has chosen. */
  raised = null;
  /** @type {string | null} */
  hinted = null;
  /** @type {{card: string, x: number, y: number} | null} A card being dragged, and how far it has come. */
  dragged = null;
  /** The one card in the tab order, which the arrow keys move. */
  #cursor = "";
  #sprites = new Sprites(this.element, (card) =>
    el("button", { type: "button", class: "table-card own", "data-card": card }, face(card)),
  );

  /** @param {string} card */
  poseOf = (card) => this.#sprites.poseOf(card);

  /** @type {(card: string) => HTMLElement | null} */
  button = (card) => this.element.querySelector(`[data-card="${card}"]`);

  /**
   * @param {Position} position
   * @param {Layout} layout
   * @param {boolean} animated Whether the beat has just begun.
   */
  draw(position, layout, animated) {
    const { view, hand, legal } = position;
    const hadFocus = this.element.contains(document.activeElement);
    const cursorWas = this.cards.indexOf(this.#cursor);
    const dealt = sortedForDisplay(position.dealt, view.trump);
    this.cards = dealt.filter((card) => hand.includes(card));
    if (animated || !legal.length) this.raised = this.hinted = this.dragged = null;
    this.#sprites.keepOnly(this.cards);

    const poses = ownHand(this.cards, dealt, layout.hands.bottom, layout.shape, layout.stacked);
    for (const [index, card] of this.cards.entries()) {
      const { showing, ...resting } = poses[index];
      const flight = animated ? arrival(position, layout, index) : null;
      const button = this.#sprites.lay(card, this.#lifted(card, resting, legal), flight);
      const isTrump = suitOf(card) === view.trump;
      const notes = [isTrump && "trump", card === this.hinted && "hinted", card === this.raised && "raised"];
      setStyle(button, { width: `${showing.width}px`, height: `${showing.height}px` });
      button.setAttribute("aria-label", [cardName(card), ...notes.filter(Boolean)].join(", "));
      button.setAttribute("aria-disabled", String(!legal.includes(card)));
      button.classList.toggle("trump", isTrump);
      button.classList.toggle("dimmed", legal.length > 0 && !legal.includes(card));
      button.classList.toggle("raised", card === this.raised);
      button.classList.toggle("hinted", card === this.hinted);
      button.classList.toggle("dragged", card === this.dragged?.card);
      if (this.element.children[index] !== button)
        this.element.insertBefore(button, this.element.children[index]);
    }

    if (!this.cards.includes(this.#cursor)) this.#cursor = this.cards[cursorWas] ?? this.cards.at(-1) ?? "";
    const turnBegins = legal.length > 0 && !this.element.classList.contains("to-play");
    if (turnBegins && !legal.includes(this.#cursor)) {
      this.#cursor = this.cards.find((card) => legal.includes(card)) ?? "";
    }
    this.element.classList.toggle("to-play", legal.length > 0);
    this.#markCursor();
    if (hadFocus) this.focus();
  }

  /** @param {string} [card] By default, the card at the cursor. */
  focus(card = this.#cursor) {
    this.#cursor = card;
    this.#markCursor();
    this.button(card)?.focus({ preventScroll: true });
  }

  clear() {
    this.#sprites.keepOnly([]);
    this.#cursor = "";
  }

  #markCursor() {
    for (const card of this.cards)
      this.button(card)?.setAttribute("tabindex", card === this.#cursor ? "0" : "-1");
  }

  /**
   * @param {string} card
   * @param {import("./fan.js").Pose} pose
   * @param {string[]} legal
   */
  #lifted(card, pose, legal) {
    const chosen = card === (this.raised ?? this.hinted);
    const y = pose.y - pose.height * (chosen ? RAISE : legal.includes(card) ? PLAYABLE_LIFT : 0);
    if (card !== this.dragged?.card) return { ...pose, y };
    return { ...pose, x: pose.x + this.dragged.x, y: y + this.dragged.y, angle: 0, z: 60 };
  }
}

/**
 * How a card comes to the hand: from the pack, or back from the trick.
 * @type {(position: Position, layout: Layout, index: number) => Flight}
 */
function arrival({ view, phase }, layout, index) {
  if (phase === "deal") return { ...dealtTo(view, layout, "bottom", index), back: back() };
  return { via: [trickPose(layout, "bottom")], duration: duration("play") };
}
