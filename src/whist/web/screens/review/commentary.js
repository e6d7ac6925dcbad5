/** The coach's words on the trick on show: the player's card, and on request partner's. */

import { api } from "../../client/api.js";
import { announce } from "../../ui/announce.js";
import { cardChip } from "../../ui/chips.js";
import { button } from "../../ui/controls.js";
import { el, fill } from "../../ui/dom.js";
import { practise } from "../../ui/hands.js";
import { SEAT_NAMES, SEATS, seatAfter } from "../../words/cards.js";
import { trickAt } from "./board.js";
import { optionsTable, verdictBadge, verdictKey } from "./verdicts.js";

/** @import { Choice, Hand, Level, Review, Seat } from "../../client/types.js" */

/**
 * @param {object} subject
 * @param {Hand} subject.hand
 * @param {Seat} subject.seat
 * @param {Level | null} subject.partnerLevel
 * @param {{level?: Level, partner_level?: Level}} subject.levels Whom to try again against.
 * @param {(choice: Choice) => string} subject.verdictOf
 */
export function commentary({ hand, seat, partnerLevel, levels, verdictOf }) {
  /** @type {Map<number, string>} */
  const answers = new Map();
  let [partnersPlay, retryFrom] = [0, 0];

  // The buttons outlive each showing, so that one with the focus keeps it as the results come in.
  const own = el("div", { class: "stack" });
  const values = el("div");
  const partnersCard = el("h3");
  const answer = el("p");
  const why = button("Why?", askWhy, { icon: "question" });
  const partner = el(
    "div",
    { class: "partners-card" },
    el("div", { class: "row" }, partnersCard, why),
    answer,
  );
  const tryAgain = () =>
    practise(seat, { hand: { ...hand, plays: hand.plays.slice(0, retryFrom) }, ...levels });
  const retry = button("Try again from here", tryAgain, { kind: "primary", icon: "undo" });
  const element = el(
    "section",
    { class: "panel commentary", "aria-label": "This trick" },
    own,
    retry,
    values,
    partner,
  );

  async function askWhy() {
    const play = partnersPlay;
    const reason = answers.get(play) ?? (await api.why(hand, play, partnerLevel)).reason;
    answers.set(play, reason);
    fill(answer, answers.get(partnersPlay));
    announce(reason);
  }

  /**
   * @param {number} step How many cards have been played.
   * @param {Review} review
   */
  function show(step, review) {
    const { leader } = review.tricks[trickAt(step)];
    /** @type {(each: Seat) => number} */
    const playOf = (each) => 4 * trickAt(step) + ((SEATS.indexOf(each) - SEATS.indexOf(leader) + 4) % 4);
    const play = playOf(seat);
    const choice = play < step ? review.choices[trickAt(step)] : undefined;
    retryFrom = Math.min(play, step);
    partnersPlay = playOf(seatAfter(seat, 2));

    if (play >= step) {
      const next = SEAT_NAMES[seatAfter(leader, step % 4)];
      const state = step === hand.plays.length ? "The record ends here." : `${next} is next to play.`;
      fill(
        own,
        el("h2", {}, step ? "Your card is to come" : "All hands open"),
        el("p", {}, `${state} Step through by card or by trick, with the buttons or the arrow keys.`),
      );
    } else {
      const heading = el("h2", {}, "You played ", cardChip(hand.plays[play]));
      const comment = choice ? choice.comment : "The coach is still thinking about this card…";
      const isYours = !choice || verdictOf(choice) !== "automatic";
      fill(
        own,
        el("div", { class: "row" }, heading, choice && verdictBadge(verdictOf(choice))),
        el("p", {}, isYours ? comment : "You did not choose this card, so it is not judged."),
      );
    }
    fill(values, choice && choice.options.length > 1 && optionsTable(choice), step === 0 && verdictKey());
    retry.hidden = step === 0 || retryFrom >= 48;
    partner.hidden = partnersPlay >= step;
    fill(partnersCard, "Partner played ", !partner.hidden && cardChip(hand.plays[partnersPlay]));
    fill(answer, answers.get(partnersPlay));
  }

  return { element, show };
}
