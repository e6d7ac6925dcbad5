/** The pack laid out by suit, to pick cards from by tap, by arrow keys or by typing. */

import { icon } from "../../art/icons.js";
import { el } from "../../ui/dom.js";
import { PACK } from "../../ui/positions.js";
import { cardName, rankLabel, suitOf } from "../../words/cards.js";

/** @import { Suit } from "../../client/types.js" */

/** @type {Record<string, number>} */
const ARROWS = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -13, ArrowDown: 13 };

/** @param {(card: string) => void} onPick Called for a refused card too, so that the cause can be shown. */
export function picker(onPick) {
  const keys = PACK.map((card) =>
    el(
      "button",
      {
        type: "button",
        class: `suit-${suitOf(card)}`,
        "aria-label": cardName(card),
        tabindex: -1,
        onclick: () => onPick(card),
        onfocus: () => setTabStop(card),
      },
      rankLabel(card),
      icon(suitOf(card)),
    ),
  );
  const rows = [0, 13, 26, 39].map((start) =>
    el("div", { class: "picker-suit" }, keys.slice(start, start + 13)),
  );
  const element = el("div", { class: "picker", role: "group", onkeydown: onKey }, rows);
  let current = PACK[0];
  setTabStop(current);

  /** @param {string} card The whole pack is one stop for the Tab key. */
  function setTabStop(card) {
    current = card;
    for (const [place, key] of keys.entries()) key.tabIndex = PACK[place] === card ? 0 : -1;
  }

  /** @param {KeyboardEvent} event A suit's letter goes to that suit, and a rank picks its card there. */
  function onKey(event) {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const letter = event.key.toUpperCase().replace("1", "T");
    const typed = PACK.find((card) => card === suitOf(current) + letter);
    const moved = ARROWS[event.key] && PACK[PACK.indexOf(current) + ARROWS[event.key]];
    const target = typed || moved || PACK.find((card) => card === `${letter}A`);
    if (!target) return;
    event.preventDefault();
    keys[PACK.indexOf(target)].focus();
    if (typed && current === typed) onPick(typed);
  }

  /**
   * @param {object} state
   * @param {string} state.label
   * @param {Record<string, string>} state.refused Why not, by card.
   * @param {string[]} [state.chosen]
   * @param {Suit} [state.only] The one suit to show.
   */
  function show({ label, refused, chosen, only }) {
    element.ariaLabel = label;
    for (const [place, key] of keys.entries()) {
      const card = PACK[place];
      const cause = chosen?.includes(card) ? "" : (refused[card] ?? "");
      key.ariaPressed = chosen ? String(chosen.includes(card)) : null;
      key.ariaDisabled = String(Boolean(cause));
      key.title = cause;
    }
    for (const [place, row] of rows.entries())
      row.hidden = Boolean(only) && suitOf(PACK[13 * place]) !== only;
    if (only && suitOf(current) !== only) setTabStop(`${only}A`);
  }

  return { element, show, focus: () => keys[PACK.indexOf(current)].focus({ preventScroll: true }) };
}
