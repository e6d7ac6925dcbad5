/** Choosing the order in which the suits are trumps. */

import { el, fill } from "../../ui/dom.js";
import { field } from "../../ui/form.js";
import { turnName } from "../../words/drives.js";
import { capitalised, ordinal } from "../../words/phrases.js";

/** @import { Suit } from "../../client/types.js" */

/** @type {(Suit | null)[]} */
const USUAL = ["H", "D", "S", "C", null];

/** A menu for each hand of the cycle. Choosing a suit that is in another menu swaps the two. */
export function trumpOrder() {
  const element = el("div", { class: "drives-order", role: "group", "aria-label": "Order of trumps" });
  /** @type {(Suit | null)[]} */
  let order = [];
  /** @type {HTMLSelectElement[]} */
  let menus = [];

  /** @param {number} at */
  function choose(at) {
    const other = order.indexOf(USUAL[menus[at].selectedIndex]);
    [order[at], order[other]] = [order[other], order[at]];
    menus[other].selectedIndex = USUAL.indexOf(order[other]);
  }

  /** @param {number} length 4 for the suits, 5 with no-trumps, or 0 where trumps do not go in turn. */
  function setLength(length) {
    if (length === order.length) return;
    const wanted = USUAL.slice(0, length);
    order = [...new Set([...order, ...wanted])].filter((suit) => wanted.includes(suit));
    menus = order.map((chosen, at) => {
      const options = wanted.map((suit) =>
        el("option", { selected: suit === chosen }, capitalised(turnName(suit))),
      );
      return el("select", { onchange: () => choose(at) }, options);
    });
    fill(
      element,
      menus.map((menu, at) => field(`${ordinal(at + 1)} hand`, menu)),
    );
    element.hidden = length === 0;
  }

  return { element, setLength, value: () => order };
}
