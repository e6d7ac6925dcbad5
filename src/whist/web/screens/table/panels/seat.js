/** A player's portrait, name and state, and the tricks that they have won. */

import { el, fill, setText } from "../../../ui/dom.js";
import { portraitOrIcon, portraitsAt } from "../../../ui/portraits.js";
import { LEVEL_NAMES } from "../../../words/cards.js";
import { counted } from "../../../words/phrases.js";
import { nameOf, seatAt } from "../places.js";

/** @import { Occupant } from "../../../client/types.js" */
/** @import { Position } from "../flow/position.js" */
/** @import { Place } from "../places.js" */

const ROLES = { bottom: "Your seat", top: "Partner", left: "Left opponent", right: "Right opponent" };

export class SeatPanel {
  #avatar = el("span", { class: "seat-avatar medallion" });
  #light = el("span", { role: "img" });
  #name = el("bdi", { class: "seat-name" });
  #detail = el("span", { class: "seat-detail" });
  #dealer = el("span", { class: "dealer-chip", role: "img", "aria-label": "Dealer", title: "Dealer" }, "D");
  /** Where the memory aid shows the suits that this player has run out of. */
  voids = el("span", { class: "seat-voids" });
  /** @type {string | null | undefined} */
  #portrait;
  #place;
  #pile;

  /**
   * @param {Place} place
   * @param {HTMLElement} [cards]
   */
  constructor(place, cards) {
    this.#place = place;
    this.#pile = el("span", { class: "trick-pile", "data-place": place, role: "img" });
    const light = place === "bottom" && this.#light;
    const plate = el("p", { class: "seat-plate" }, light, this.#name, " ", this.#detail);
    const attributes = {
      class: "table-seat",
      "data-place": place,
      role: "group",
      "aria-label": ROLES[place],
    };
    this.element = el("div", attributes, cards, this.#avatar, plate, this.#dealer, this.#pile, this.voids);
  }

  /** @param {Position} position */
  draw({ view, turn, winner, tricksWon }) {
    const seat = seatAt(view, this.#place);
    const occupant = view.seats[seat];
    this.element.classList.toggle("on-turn", seat === (turn ?? winner));
    this.element.dataset.state = stateOf(occupant);
    this.#dealer.hidden = seat !== view.dealer;
    setText(this.#name, nameOf(view, seat));
    setText(this.#detail, detailOf(occupant, this.#place));
    setText(this.#pile, String(tricksWon[seat]));
    this.#pile.setAttribute("aria-label", counted(tricksWon[seat], "trick"));
    this.#pile.classList.toggle("empty", tricksWon[seat] === 0);
    this.#light.className = `turn-light ${seat === turn ? "go" : "wait"}`;
    this.#light.setAttribute("aria-label", seat === turn ? "Your turn" : "Not your turn");
    const portrait = portraitsAt(view)[seat];
    if (portrait !== this.#portrait) fill(this.#avatar, portraitOrIcon(portrait));
    this.#portrait = portrait;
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
  if (state !== "cpu") return "Here";
  return occupant.level ? LEVEL_NAMES[occupant.level] : "Opponent";
}
