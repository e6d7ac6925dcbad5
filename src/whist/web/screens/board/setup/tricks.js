/** The third part of the setup: the cards in the order that they fell. */

import { cardChip } from "../../../ui/chips.js";
import { iconButton } from "../../../ui/controls.js";
import { el, fill, refill } from "../../../ui/dom.js";
import { cardName, SEAT_NAMES } from "../../../words/cards.js";
import { turnAt } from "../steps.js";

/** @import { Part, Setup } from "./index.js" */

/** @type {(setup: Setup) => Part} */
export function tricksPart(setup) {
  const [current, list] = [el("div", { class: "trick-row" }), el("div", { class: "trick-list" })];
  const takeBack = iconButton("Take back the last card", "undo", () =>
    setup.edit(() => {
      setup.position.plays.pop();
      setup.correcting = null;
    }),
  );

  /** How many of the plays come before any fault. Who played the others is not known. */
  const soundPlays = () => setup.checked.playable.length - 1;
  /** The place that the next card picked will take. */
  const place = () => setup.correcting ?? soundPlays();

  /** @param {string} card */
  function pick(card) {
    const { position, checked } = setup;
    if (checked.refused[card]) return checked.refused[card];
    const later = position.plays.indexOf(card, place());
    // Picking a card that was entered further on swaps the two.
    if (later >= 0) position.plays[later] = position.plays[place()];
    position.plays[place()] = card;
    setup.correcting = null;
  }

  /** @param {number} at */
  function slot(at) {
    const { position, checked } = setup;
    const card = position.plays.at(at);
    const isReached = at <= soundPlays();
    const seat = isReached || at >> 2 === soundPlays() >> 2 ? turnAt(checked, at) : null;
    const look = [
      "slot",
      checked.fault?.play === at && "faulty",
      seat && checked.tricks[at >> 2].winner === seat && "won",
    ];
    return el(
      "button",
      {
        type: "button",
        class: look.filter(Boolean).join(" "),
        "aria-label": `Trick ${(at >> 2) + 1}, ${seat ? SEAT_NAMES[seat] : "later"}: ${card ? cardName(card) : "to come"}`,
        "aria-current": at === place(),
        disabled: !isReached,
        onclick: () =>
          setup.edit(() => {
            setup.correcting = at < soundPlays() ? at : null;
          }),
      },
      el("small", {}, seat ? SEAT_NAMES[seat] : "…"),
      card ? cardChip(card) : el("span", { class: "gap" }),
    );
  }

  /** @type {(trick: number) => HTMLElement[]} */
  const row = (trick) => [el("b", {}, trick + 1), ...[0, 1, 2, 3].map((turn) => slot(4 * trick + turn))];

  function show() {
    const { position, checked, correcting } = setup;
    const isDealt = position.dealer && position.trump !== undefined;
    const [now, seat] = [Math.min(place() >> 2, 12), turnAt(checked, place())];
    const others = [...Array(Math.ceil(position.plays.length / 4)).keys()].filter((trick) => trick !== now);
    refill(current, isDealt && row(now));
    fill(list, isDealt && others.length > 0 && el("p", { class: "muted" }, "Tap any card to correct it."));
    if (isDealt) list.append(...others.map((trick) => el("div", { class: "trick-row" }, row(trick))));
    takeBack.ariaDisabled = String(!position.plays.length);
    if (!isDealt) return { prompt: "Choose the dealer and the trumps first." };
    if (!seat) return { prompt: "That is all thirteen tricks." };
    const who = seat === position.seat ? "you" : SEAT_NAMES[seat];
    const verb = `${place() % 4 ? "play" : "lead"} to trick ${now + 1}`;
    const prompt = `Which card did ${who} ${verb}${correcting === null ? "" : " instead"}?`;
    return { prompt, picker: { label: `${SEAT_NAMES[seat]}’s card in trick ${now + 1}` } };
  }

  // With no card to correct, the club answers for the place after the last sound play.
  const question = () => ({ play: setup.correcting ?? setup.position.plays.length });
  return {
    above: el("div", { class: "current-trick" }, current, takeBack),
    below: list,
    question,
    pick,
    show,
  };
}
