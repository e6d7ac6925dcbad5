/** A player's name and state, and the tricks that they have won. */

import { icon } from "../../../art/icons.js";
import { el, fill } from "../../../ui/dom.js";
import { LEVEL_NAMES } from "../../../words/cards.js";
import { counted } from "../../../words/phrases.js";
import { nameOf, seatAt } from "../places.js";
import { setText } from "./scoreboard.js";

/** @import { Occupant } from "../../../client/types.js" */
/** @import { Position } from "../flow/position.js" */
/** @import { Place } from "../places.js" */

export class SeatPanel {
  #avatar = el("span", { class: "seat-avatar" });
  #name = el("bdi", { class: "seat-name" });
  #detail = el("span", { class: "seat-detail" });
  #dealer = el("span", { class: "dealer-chip", role: "img", "aria-label": "Dealer", title: "Dealer" }, "D");
  /** Where the memory aid shows the suits that this player has run out of. */
  voids = el("span", { class: "seat-voids" });
  #place;
  #pile;

  /**
   * @param {Place} place
   * @param {HTMLElement} [cards]
   */
  constructor(place, cards) {
    this.#place = place;
    this.#pile = el("span", { class: "trick-pile", "data-place": place, role: "img" });
    const words = el("span", { class: "seat-words" }, this.#name, " ", this.#detail);
    const plate = el("p", { class: "seat-plate" }, this.#avatar, words, this.#dealer);
    const attributes = { class: "table-seat", "data-place": place, role: "group" };
    this.element = el("div", attributes, cards, plate, this.#pile, this.voids);
  }

  /** @param {Position} position */
  draw({ view, turn, winner, tricksWon }) {
    const seat = seatAt(view, this.#place);
    const occupant = view.seats[seat];
    const role = { bottom: "Your seat", top: "Partner", left: "Left opponent", right: "Right opponent" };
    this.element.setAttribute("aria-label", role[this.#place]);
    this.element.classList.toggle("on-turn", seat === (turn ?? winner));
    this.element.dataset.state = stateOf(occupant);
    this.#dealer.hidden = seat !== view.dealer;
    setText(this.#name, nameOf(view, seat));
    setText(this.#detail, detailOf(occupant, this.#place));
    setText(this.#pile, String(tricksWon[seat]));
    this.#pile.setAttribute("aria-label", counted(tricksWon[seat], "trick"));
    this.#pile.classList.toggle("empty", tricksWon[seat] === 0);
    if (this.#place === "bottom") this.#drawLight(seat === turn);
    else
      this.#drawAvatar({ cpu: "cpu", "stand-in": "cpu", away: "offline", here: "person" }[stateOf(occupant)]);
  }

  /** @param {boolean} go */
  #drawLight(go) {
    this.#avatar.className = `turn-light ${go ? "go" : "wait"}`;
    this.#avatar.setAttribute("role", "img");
    this.#avatar.setAttribute("aria-label", go ? "Your turn" : "Not your turn");
  }

  /** @param {string} name */
  #drawAvatar(name) {
    if (this.#avatar.dataset.icon === name) return;
    this.#avatar.dataset.icon = name;
    fill(this.#avatar, icon(name));
  }
}

/** @param {Occupant} occupant */
function stateOf({ kind, present, stand_in }) {
  if (kind !== "person") return "cpu";
  if (stand_in) return "stand-in";
  return present ? "here" : "away";
}

/** @type {(occupant: Occupant, place: Place) => string} */
function detailOf(occupant, place) {
  const state = stateOf(occupant);
  if (state === "stand-in") return "CPU playing";
  if (place === "bottom") return "";
  if (state === "away") return "Away";
  if (place === "top") return "Partner";
  return state === "cpu" && occupant.level ? LEVEL_NAMES[occupant.level] : "Here";
}
