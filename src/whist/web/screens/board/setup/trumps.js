/** The second part of the setup: the dealer, the trumps, the turned card and, if it matters, the score. */

import { icon } from "../../../art/icons.js";
import { choices } from "../../../ui/controls.js";
import { el, fill } from "../../../ui/dom.js";
import { SEAT_NAMES, SEATS, SUIT_NAMES, stepsBetween } from "../../../words/cards.js";
import { scoreFields } from "./score.js";

/** @import { Suit } from "../../../client/types.js" */
/** @import { Part, Setup } from "./index.js" */

/** Clockwise from the reader. */
const RELATIONS = ["you", "left", "partner", "right"];

/** @type {Suit[]} */
const SUITS = ["S", "H", "D", "C"];

/** @type {(setup: Setup) => Part} */
export function trumpsPart(setup) {
  const relations = SEATS.map(() => el("small"));
  const dealers = choices({
    label: "Dealer",
    options: SEATS.map((seat, place) => [seat, [SEAT_NAMES[seat], " ", relations[place]]]),
    value: setup.position.dealer,
    onChange: (dealer) =>
      setup.edit(() => {
        // A turned card was the last dealer's, but one that was typed with no dealer still stands.
        if (setup.position.dealer) setup.position.turned = null;
        setup.position.dealer = dealer;
      }),
  });
  const trumps = choices({
    label: "Trumps",
    options: [...SUITS.map(suitOption), [null, "None"]],
    value: setup.position.trump,
    onChange: (trump) =>
      setup.edit(() => {
        Object.assign(setup.position, { trump, turned: null });
      }),
  });
  const score = scoreFields(setup);

  /** @param {string} card */
  function pick(card) {
    const { position, checked } = setup;
    if (card !== position.turned && checked.refused[card]) return checked.refused[card];
    position.turned = card === position.turned ? null : card;
  }

  function show() {
    const { seat, dealer, trump, turned } = setup.position;
    for (const [place, each] of SEATS.entries()) fill(relations[place], RELATIONS[stepsBetween(seat, each)]);
    dealers.select(dealer);
    trumps.select(trump);
    score.show();
    if (!dealer || trump === undefined) return { prompt: "Who dealt, and what were trumps?" };
    if (!trump) return { prompt: "No card is turned at no-trumps." };
    const picker = { label: "Turned card", chosen: turned ? [turned] : [], only: trump };
    return { prompt: "If the dealer turned up a card, which was it?", picker };
  }

  const above = el(
    "div",
    { class: "stack" },
    el("div", { class: "field" }, "Dealer", dealers.element),
    el("div", { class: "field" }, "Trumps", trumps.element),
  );
  return { above, below: score.element, question: () => ({ seat: setup.position.dealer }), pick, show };
}

/** @type {(suit: Suit) => [Suit, HTMLElement]} */
const suitOption = (suit) => [
  suit,
  el("span", { class: `chip suit-${suit}`, role: "img", "aria-label": SUIT_NAMES[suit] }, icon(suit)),
];
