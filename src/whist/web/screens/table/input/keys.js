/** The whole game from the keyboard. */

import { guarded } from "../../../ui/controls.js";
import { cardName, suitOf } from "../../../words/cards.js";
import { importLazily } from "../lazy.js";
import { dealWords, scoreWords, trickWords } from "../words.js";
import { cardOf } from "./pointer.js";

/** @import { Table } from "../table.js" */

/** @type {Record<string, (cards: string[], at: number) => string | undefined>} Where each key moves to. */
const MOVES = {
  ArrowLeft: (cards, at) => cards.at(at - 1),
  ArrowRight: (cards, at) => cards[(at + 1) % cards.length],
  ArrowUp: (cards, at) => firstOfSuit(cards, cards.at(cards.indexOf(firstOfSuit(cards, cards[at])) - 1)),
  ArrowDown: (cards, at) => cards.slice(at).find((card) => suitOf(card) !== suitOf(cards[at])) ?? cards[0],
  Home: (cards) => cards[0],
  End: (cards) => cards.at(-1),
};

/** @type {(cards: string[], card?: string) => string} */
const firstOfSuit = (cards, card = "") => cards.find((other) => suitOf(other) === suitOf(card)) ?? card;

/**
 * @param {Table} table
 * @param {AbortSignal} signal
 */
export function listenToKeys(table, signal) {
  const { hand } = table.cloth;
  /** @type {Record<string, () => unknown>} */
  const commands = {
    t: () => table.say(trickWords(table.position)),
    r: () => table.say(dealWords(table.position)),
    s: () => table.say(scoreWords(table.position)),
    y: () => table.say(`You hold: ${hand.cards.map(cardName).join(", ")}.`, { aloudOnly: true }),
    l: () => table.actions.lastTrick.click(),
    h: () => table.actions.hint.click(),
    u: () => table.actions.undo.click(),
    c: () => table.actions.claim.click(),
    p: () => table.actions.people.click(),
    "?": guarded(async () => (await importLazily("rules")).showRules("Keys")),
  };

  // Enter pressed out of turn may be followed by another, which would play whichever card the turn's start
  // had focused. So Enter then plays nothing until the player has chosen a card.
  let mustChoose = false;

  /** @param {string | undefined} card */
  function onEnter(card) {
    if (!table.position.legal.length) {
      mustChoose = true;
      table.say("It is not your turn yet. Space skips a wait.");
    } else if (mustChoose || !card) table.say("Choose a card with the arrow keys, then press Enter.");
    else table.choose(card);
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    if (event.ctrlKey || event.metaKey || event.altKey || document.querySelector("dialog[open]")) return;
    const card = cardOf(event);
    const move = MOVES[event.key];
    const presses = event.key === "Enter" || event.key === " ";
    // A key that is held down must not play card after card.
    if (event.repeat && !move) return presses && event.preventDefault();
    const command = commands[event.key.toLowerCase()];
    const isOnControl = !card && event.target instanceof Element && event.target.closest("a, button");
    if (event.key in MOVES || event.key === "Tab" || command === commands.h) mustChoose = false;
    if (move) hand.focus(card && move(hand.cards, hand.cards.indexOf(card)));
    else if (command) command();
    else if (!presses || isOnControl) return;
    else if (event.key === "Enter") onEnter(card);
    else table.skip();
    event.preventDefault();
  }

  addEventListener("keydown", onKey, { signal });
  // Firefox clicks a focused button when Space is released, even if the press was cancelled.
  addEventListener("keyup", (event) => event.key === " " && cardOf(event) && event.preventDefault(), {
    signal,
  });
}
