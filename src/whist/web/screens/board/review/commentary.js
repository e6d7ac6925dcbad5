/** The coach's words on the trick on show: the player's card, and on request partner's. */

import { api } from "../../../client/api.js";
import { announce } from "../../../ui/announce.js";
import { cardChip } from "../../../ui/chips.js";
import { button } from "../../../ui/controls.js";
import { el, fill } from "../../../ui/dom.js";
import { numbers, prose } from "../../../ui/prose.js";
import { openReading } from "../../../ui/reading.js";
import { SEAT_NAMES, seatAfter, stepsBetween } from "../../../words/cards.js";
import { trickAt } from "../steps.js";
import { optionsTable } from "../values.js";
import { verdictBadge } from "./verdicts.js";

/** @import { Choice, Hand, Piece, Review, Seat } from "../../../client/types.js" */

/**
 * @param {object} subject
 * @param {Hand} subject.hand
 * @param {Seat} subject.seat
 * @param {string | null} subject.name Whose cards these were, unless the reader's own.
 * @param {(choice: Choice) => string} subject.verdictOf
 * @param {(plays: number) => Promise<void>} subject.tryAgain
 * @param {(step: number) => void} subject.whatIf
 */
export function commentary({ hand, seat, name, verdictOf, tryAgain, whatIf }) {
  /** @type {Map<number, Piece[]>} */
  const answers = new Map();
  let [partnersPlay, decidedAt, shown] = [0, 0, ""];
  /** @type {Review["stakes"]} */
  let stakes = null;

  // The controls outlive each showing, so that one with the focus keeps it as the results come in.
  const own = el("div", { class: "stack" });
  const values = el("div");
  const figures = numbers(values);
  const partnersCard = el("h3");
  const answer = el("p");
  const why = button("Why?", askWhy, { icon: "question" });
  const partner = el(
    "div",
    { class: "partners-card" },
    el("div", { class: "row" }, partnersCard, why),
    answer,
  );
  const retry = button("Try again from here", () => tryAgain(decidedAt), { kind: "primary", icon: "undo" });
  const actions = el(
    "div",
    { class: "row actions" },
    retry,
    button("What if…", () => whatIf(decidedAt), { icon: "question" }),
    button("Read the cards", read, { icon: "eye" }),
  );
  const attributes = { class: "panel commentary", "aria-label": "This trick", tabindex: -1 };
  const element = el("section", attributes, own, actions, figures, partner);

  async function askWhy() {
    const play = partnersPlay;
    const { words, reason } = await api.why({ hand, play, stakes, onlooker: !!name });
    answers.set(play, words);
    showAnswer();
    announce(reason);
  }

  function showAnswer() {
    const words = answers.get(partnersPlay);
    fill(answer, words && prose(words));
  }

  async function read() {
    const trick = Math.floor(decidedAt / 4) + 1;
    const { hands } = await api.readReview({ ...hand, plays: hand.plays.slice(0, decidedAt) }, seat);
    openReading(hands, `What ${name ?? "you"} could know before playing to trick ${trick}.`);
  }

  /**
   * @param {number} step How many cards have been played.
   * @param {Review} review
   */
  function show(step, review) {
    const { leader } = review.tricks[trickAt(step)];
    /** @type {(each: Seat) => number} */
    const playOf = (each) => 4 * trickAt(step) + stepsBetween(leader, each);
    const play = playOf(seat);
    const choice = play < step ? review.choices[trickAt(step)] : undefined;
    [decidedAt, partnersPlay, stakes] = [Math.min(play, step), playOf(seatAfter(seat, 2)), review.stakes];
    if (shown === JSON.stringify([step, choice])) return;
    shown = JSON.stringify([step, choice]);

    if (play >= step) {
      const next = SEAT_NAMES[seatAfter(leader, step % 4)];
      const state = step === hand.plays.length ? "The record ends here." : `${next} is next to play.`;
      fill(own, el("h2", {}, name ? `${name}’s card` : "Your card", " is to come"), el("p", {}, state));
    } else {
      const heading = el("h2", {}, el("bdi", {}, name ?? "You"), " played ", cardChip(hand.plays[play]));
      fill(own, el("div", { class: "row" }, heading, choice && badge(choice)), comment(choice));
    }
    figures.hidden = !choice || choice.options.length < 2;
    fill(values, choice && optionsTable(choice.options, choice.card));
    actions.hidden = decidedAt >= 48;
    partner.hidden = partnersPlay >= step;
    const who = name ? SEAT_NAMES[seatAfter(seat, 2)] : "Partner";
    fill(partnersCard, `${who} played `, !partner.hidden && cardChip(hand.plays[partnersPlay]));
    showAnswer();
  }

  /** @param {Choice} choice */
  function badge(choice) {
    return verdictBadge(choice.well_found && verdictOf(choice) !== "automatic" ? "found" : verdictOf(choice));
  }

  /** @param {Choice | undefined} choice */
  function comment(choice) {
    if (!choice) return el("p", { class: "muted" }, "The coach is still thinking about this card…");
    if (verdictOf(choice) === "automatic") return el("p", {}, "You did not choose it, so it is not judged.");
    const reason = choice.explanation && el("p", {}, prose(choice.explanation.words));
    return [choice.headline.length > 0 && el("p", { class: "headline" }, prose(choice.headline)), reason];
  }

  return { element, show };
}
