/** The first part of the setup: who held which cards. */

import { choices } from "../../../ui/controls.js";
import { el, setText } from "../../../ui/dom.js";
import { cardName, SEAT_NAMES, SEATS } from "../../../words/cards.js";
import { counted } from "../../../words/phrases.js";

/** @import { Part, Setup } from "./index.js" */

/** @type {(setup: Setup) => Part} */
export function cardsPart(setup) {
  let { seat } = setup.position;
  let shownFor = setup.position;
  const counts = SEATS.map(() => el("small"));
  const whose = choices({
    label: "Whose cards",
    options: SEATS.map((each, place) => [each, [SEAT_NAMES[each], " ", counts[place]]]),
    value: seat,
    onChange: (each) =>
      setup.edit(() => {
        seat = each;
      }),
  });

  /** The seat whose cards are being picked. A cleared board begins with the reader's again. */
  function owner() {
    if (shownFor !== setup.position) [shownFor, seat] = [setup.position, setup.position.seat];
    return seat;
  }

  /** @param {string} card */
  function pick(card) {
    const { position, checked } = setup;
    const given = position.hands[seat] ?? [];
    const isKnown = checked.dealt[seat].includes(card);
    if (!isKnown && !given.includes(card)) {
      if (checked.refused[card]) return checked.refused[card];
      position.hands[seat] = [...given, card];
      return;
    }
    position.hands[seat] = given.filter((each) => each !== card);
    const place = checked.tricks.flatMap((trick) => trick.cards).indexOf(card);
    if (place >= 0) {
      Object.assign(setup, { part: "tricks", correcting: place });
      return `The ${cardName(card)} was played to trick ${Math.floor(place / 4) + 1}. Which card was it instead?`;
    }
    if (card === position.turned && seat === position.dealer) position.turned = null;
    else if (!given.includes(card)) return `No other hand has room for the ${cardName(card)}.`;
  }

  function show() {
    const { position, checked } = setup;
    /** @type {(each: typeof seat) => string[]} A given card that is at fault is still shown, to be taken out. */
    const known = (each) => [...new Set([...(position.hands[each] ?? []), ...checked.dealt[each]])];
    whose.select(owner());
    for (const [place, each] of SEATS.entries()) setText(counts[place], `${known(each).length}`);
    const missing = 13 - known(seat).length;
    const own = missing
      ? `Tap the cards that you were dealt: ${counted(missing, "card")} to go.`
      : "That is all thirteen. The other hands are optional.";
    const prompt = seat === position.seat ? own : `Tap any of ${SEAT_NAMES[seat]}’s cards that you know.`;
    return { prompt, picker: { label: `${SEAT_NAMES[seat]}’s hand`, chosen: known(seat) } };
  }

  return { above: whose.element, question: () => ({ seat: owner() }), pick, show };
}
