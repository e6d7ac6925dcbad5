/** The middle of the table: the trick, and the turned card. */

import { icon } from "../../../art/icons.js";
import { el, setText } from "../../../ui/dom.js";
import { back, face } from "../../../ui/pack.js";
import { cardName } from "../../../words/cards.js";
import { duration } from "../flow/pacer.js";
import { nameOf, placeOf } from "../places.js";
import { hiddenHand } from "./fan.js";
import { dealtTo, trickPose } from "./layout.js";
import { Sprites } from "./sprites.js";

/** @import { Position } from "../flow/position.js" */
/** @import { Place } from "../places.js" */
/** @import { Pose } from "./fan.js" */
/** @import { Layout } from "./layout.js" */
/** @import { Flight } from "./sprites.js" */

/**
 * The animation of the player's card starts this far in, so that the very first frame after a tap shows it on
 * its way.
 */
const FRAME_MS = 16;

export class Trick {
  element = el("div", { class: "trick-zone", role: "group", "aria-label": "Trick" });
  /** Where the turned card lies from the first lead, well away from the trick. */
  aside = el("div", { class: "turned-zone" });
  #owner = el("bdi", { class: "turned-tag" });
  #played = new Sprites(this.element, (card) =>
    el(
      "div",
      { class: "table-card played", role: "img" },
      face(card),
      el("span", { class: "crown" }, icon("crown")),
    ),
  );
  #turned = new Sprites(this.aside, (card) => {
    const side = face(card);
    side.append(this.#owner);
    return el("div", { class: "table-card turned", role: "img" }, side);
  });

  /**
   * @param {Position} position
   * @param {Layout} layout
   * @param {boolean} animated Whether the beat has just begun.
   * @param {(card: string) => Pose | undefined} inOwnHand
   */
  draw(position, layout, animated, inOwnHand) {
    const { view, table, phase, winner } = position;
    const gathering = animated && winner ? gatheredBy(placeOf(view, winner), layout) : null;
    this.#played.keepOnly(
      table.map(({ card }) => card),
      gathering,
    );
    for (const { seat, card } of table) {
      const place = placeOf(view, seat);
      const flight = animated && phase === "play" ? playedFrom(inOwnHand(card), place, layout) : null;
      const element = this.#played.lay(card, trickPose(layout, place), flight);
      element.dataset.place = place;
      element.dataset.outcome = winner ? (winner === seat ? "won" : "lost") : "";
      element.setAttribute("aria-label", `${nameOf(view, seat)}: ${cardName(card)}`);
    }
    this.#drawTurned(position, layout, animated);
  }

  clear() {
    this.#played.keepOnly([]);
    this.#turned.keepOnly([]);
  }

  /** @type {(position: Position, layout: Layout, animated: boolean) => void} */
  #drawTurned = ({ view, turned, table, phase }, layout, animated) => {
    const dealer = placeOf(view, view.dealer);
    const takenUp = animated ? { via: [middleOfHand(dealer, layout)], duration: duration("play") } : null;
    this.#turned.keepOnly(turned ? [turned] : [], takenUp);
    if (!turned) return;
    const pose = table.length ? setAside(layout) : trickPose(layout, null);
    const flight =
      animated && phase === "deal" ? { ...dealtTo(view, layout, dealer, 13), back: back() } : null;
    const whose = view.dealer === view.seat ? "Your card" : `${nameOf(view, view.dealer)}’s card`;
    setText(this.#owner, whose);
    const element = this.#turned.lay(turned, { ...pose, z: 40 }, flight);
    element.setAttribute("aria-label", `Turned card: ${cardName(turned)}. ${whose}`);
  };
}

/** @type {(own: Pose | undefined, place: Place, layout: Layout) => Flight} */
function playedFrom(own, place, layout) {
  if (own) return { via: [own], duration: duration("play"), delay: -FRAME_MS };
  return { via: [middleOfHand(place, layout)], duration: duration("play"), back: back() };
}

/** @type {(place: Place, layout: Layout) => Pose} */
function middleOfHand(place, layout) {
  if (place === "bottom") return { ...trickPose(layout, place), y: layout.hands.bottom.y };
  return hiddenHand(1, layout.hands[place], layout.shape)[0];
}

/** @type {(layout: Layout) => Pose} */
const setAside = ({ turned, shape }) => ({ ...turned, width: turned.height * shape.ratio, angle: 0, z: 0 });

/**
 * The cards close up on the winning one, and then go to the winner's pile.
 * @type {(place: Place, layout: Layout) => Flight}
 */
function gatheredBy(place, layout) {
  const pile = { ...layout.piles[place], angle: 0, z: 0 };
  return { via: [trickPose(layout, place), pile], duration: duration("gather") };
}
