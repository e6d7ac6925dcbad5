/** The memory aid: the trumps still out, and the suits that each player has shown out of. */

import { icon } from "../../../art/icons.js";
import { el, fill } from "../../../ui/dom.js";
import { settings } from "../../../ui/settings.js";
import { PLACES, rankLabel, SUIT_NAMES } from "../../../words/cards.js";
import { sameDeal } from "../flow/position.js";
import { seatAt } from "../places.js";

/** @import { Suit } from "../../../client/types.js" */
/** @import { Position } from "../flow/position.js" */
/** @import { Place, SeatedView } from "../places.js" */
/** @import { SeatPanel } from "./seat.js" */

export class MemoryAid {
  element = el("p", { class: "memory-aid" });
  #seats;

  /** @param {Record<Place, SeatPanel>} seats */
  constructor(seats) {
    this.#seats = seats;
  }

  /**
   * @param {Position} position
   * @param {Position | null} before
   */
  draw(position, before) {
    const { view } = position;
    const wanted = settings.get("memoryAid") && view.can_help;
    this.element.hidden = !wanted || !view.trump;
    // The aid counts every card in the view, so update it only once the animation has shown them all.
    if (wanted && position.current) this.#show(view, view.aid);
    else if (!wanted || !sameDeal(position, before)) this.#show(view, null);
  }

  /**
   * @param {SeatedView} view
   * @param {SeatedView["aid"]} aid
   */
  #show(view, aid) {
    const ranks = aid?.trumps_out.map((rank) => rankLabel(`${view.trump}${rank}`)).join(" ");
    fill(this.element, "Trumps out: ", el("b", {}, aid ? ranks || "none" : "…"));
    for (const place of PLACES.filter((place) => place !== "bottom")) {
      fill(this.#seats[place].voids, aid?.voids[seatAt(view, place)].map(voidChip));
    }
  }
}

/** @param {Suit} suit */
function voidChip(suit) {
  const label = `Has no ${SUIT_NAMES[suit]}`;
  return el(
    "span",
    { class: `void-chip suit-${suit}`, role: "img", "aria-label": label, title: label },
    icon(suit),
  );
}
