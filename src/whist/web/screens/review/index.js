/** The review of a hand: one from the player's tables, or one that the address spells out. */

import { loadArt } from "../../art/cards.js";
import { api } from "../../client/api.js";
import { isOnDevice } from "../../client/edition.js";
import { ApiError } from "../../client/errors.js";
import { untilAnswered } from "../../shell/connection.js";
import { announce } from "../../ui/announce.js";
import { button, choices, iconButton } from "../../ui/controls.js";
import { el, fill } from "../../ui/dom.js";
import { exportButton, handInQuery, practise, reviewPath } from "../../ui/hands.js";
import { navigate, remember } from "../../ui/navigation.js";
import { openGlossary } from "../../ui/prose.js";
import { screenLayout, scrollToTop } from "../../ui/screen.js";
import { settings } from "../../ui/settings.js";
import { cardName, LEVEL_NAMES, SEAT_NAMES, SEATS, seatAfter } from "../../words/cards.js";
import { board, trickAt } from "./board.js";
import { DAILY_STAYS_PUT, shareDeal } from "./challenge.js";
import { commentary } from "./commentary.js";
import { stepper } from "./stepper.js";
import { story } from "./story.js";
import { summary } from "./summary.js";
import { VERDICT_NAMES } from "./verdicts.js";

/** @import { Choice, Hand, PastHand, Review, Seat } from "../../client/types.js" */

/**
 * @param {HTMLElement} root
 * @param {Record<string, string>} params
 * @param {AbortSignal} left
 */
export async function show(root, params, left) {
  const past = params.id ? await api.pastHand(params.id, Number(params.deal)).record() : null;
  const hand = past?.hand ?? handInQuery(params);
  const seat = past?.seat ?? /** @type {Seat} */ (params.seat);
  // In a friend's attempt no seat is "you": theirs has their name, and the others go by the seat's.
  const friend = params.name
    ? { name: params.name, seat: /** @type {Seat} */ (params.of ?? seat) }
    : undefined;
  const name = friend ? (friend.seat === seat ? friend.name : SEAT_NAMES[seat]) : null;
  /** @type {(advance: boolean) => Promise<Review>} */
  const ask = (advance) =>
    past
      ? api.pastHand(params.id, past.number).review(advance)
      : api.review({ hand, seat, advance, onlooker: !!name });
  let [review] = await Promise.all([ask(false), loadArt({ design: settings.get("cards") })]);
  if (left.aborted) return;
  // A refresh, or coming back from trying again, returns to the same card.
  const { reviewed, step: stepLeftAt } = history.state ?? {};
  let step = reviewed === hand.deal ? Math.min(stepLeftAt, hand.plays.length) : 0;

  /** @type {(choice: Choice) => string} */
  const verdictOf = ({ play, verdict }) =>
    !past || verdict === "forced" || past.chosen.includes(play) ? verdict : "automatic";
  const partnerLevel = past?.players[seatAfter(seat, 2)].level ?? null;
  const level = past?.players[seatAfter(seat)].level;
  const levels = { ...(level && { level }), ...(partnerLevel && { partner_level: partnerLevel }) };
  const table = board({ hand, seat, names: namesAt(past, seat, name), review });
  const steps = stepper(hand.plays.length, go, left);
  const words = commentary({ hand, seat, name, verdictOf, tryAgain });
  const [told, whole] = [story(jumpTo), summary(verdictOf, jumpTo)];
  const { trouble } = told;
  const more = past
    ? [...travelling(params.id, past), ...otherHands(params.id, past)]
    : [seatChoice(hand, seat, friend)];
  const actions = el(
    "div",
    { class: "row deal-actions" },
    button("Replay the deal", () => tryAgain(0), { icon: "play" }),
    more,
  );
  screenLayout(
    root,
    {
      title: past ? `Review: hand ${past.number}` : "Review",
      back: past ? "/history" : "/import",
      wide: true,
      actions: iconButton("Glossary", "question", openGlossary),
    },
    el("div", { class: "playback" }, table.element, steps.element),
    el(
      "div",
      { class: "notes" },
      words.element,
      told.element,
      whole.element,
      el("section", { class: "panel", "aria-label": "This deal" }, actions),
    ),
  );
  draw();
  advance();

  /** @param {number} to */
  function go(to) {
    if (to === step) return;
    step = to;
    remember({ reviewed: hand.deal, step });
    draw();
    announce(spoken());
  }

  /** @param {number} to */
  function jumpTo(to) {
    go(Math.min(to, hand.plays.length));
    words.element.focus({ preventScroll: true });
    scrollToTop(root);
  }

  /** @param {number} plays How many cards stay played. */
  async function tryAgain(plays) {
    const origin = plays ? "retry" : "replay";
    await practise(seat, { hand: { ...hand, plays: hand.plays.slice(0, plays) }, origin, ...levels });
    // The table offers the way back for as long as this review is the page behind it.
    remember({ fromReview: true });
  }

  function shownChoice() {
    const choice = review.choices.at(trickAt(step));
    return choice && choice.play < step ? choice : null;
  }

  function draw() {
    const choice = shownChoice();
    table.show(
      step,
      choice && verdictOf(choice) !== "automatic" && choice.standing === "worse" ? choice.best : null,
    );
    root.toggleAttribute("data-at-deal", step === 0);
    steps.show(step);
    words.show(step, review);
    told.show(review);
    whole.show(step, review);
  }

  function spoken() {
    const { leader, cards, winner } = review.tricks[trickAt(step)];
    const down = cards.slice(0, step - 4 * trickAt(step));
    const plays = down.map((card, turn) => `${SEAT_NAMES[seatAfter(leader, turn)]}, ${cardName(card)}.`);
    const choice = shownChoice();
    const outcome = down.length === 4 && winner ? `${SEAT_NAMES[winner]} wins.` : "";
    return [
      `Trick ${trickAt(step) + 1}.`,
      ...plays,
      outcome,
      choice
        ? `${VERDICT_NAMES[verdictOf(choice)]}. ${verdictOf(choice) === "automatic" ? "" : choice.comment}`
        : "",
    ].join(" ");
  }

  /** Each request does a little more of the work, so leaving the screen stops it. */
  async function advance() {
    trouble.hidden = true;
    try {
      while (review.done < review.steps && !left.aborted) {
        review = await untilAnswered(() => ask(true), left);
        draw();
      }
    } catch (error) {
      if (left.aborted) return;
      if (!(error instanceof ApiError)) throw error;
      fill(
        trouble,
        el("p", { class: "error", role: "alert" }, error.message),
        button("Go on with the review", advance),
      );
      trouble.hidden = false;
    }
  }
}

/** @type {(past: PastHand | null, seat: Seat, own: string | null) => Record<Seat, string>} */
function namesAt(past, seat, own) {
  const names = { ...SEAT_NAMES };
  for (const each of SEATS) {
    const { name, level } = past?.players[each] ?? {};
    names[each] = each === seat ? (own ?? "You") : (name ?? (level ? LEVEL_NAMES[level] : names[each]));
  }
  return names;
}

/** @type {(id: string, past: PastHand) => (HTMLElement | false)[]} */
function travelling(id, { number, may_travel, link }) {
  if (!may_travel) return [el("p", { class: "muted" }, DAILY_STAYS_PUT)];
  return [
    link
      ? button("Compare results", () => navigate(`/deal/${link}`), { icon: "chart" })
      : !isOnDevice(id) && button("Challenge a friend", () => shareDeal(id, number), { icon: "link" }),
    exportButton("Export hand", id, number, "hand"),
    exportButton("Export game", id, number, "game"),
  ];
}

/** @type {(id: string, past: PastHand) => HTMLElement[]} */
function otherHands(id, { number, hands }) {
  const neighbours = [number - 1, number + 1].filter((to) => to >= 1 && to <= hands);
  return neighbours.map((to) =>
    button(`Review hand ${to}`, () => navigate(`/review/${id}/${to}`, { replace: true }), {
      icon: to < number ? "back" : "forward",
    }),
  );
}

/** @type {(hand: Hand, seat: Seat, friend?: {name: string, seat: Seat}) => HTMLElement} */
function seatChoice(hand, seat, friend) {
  return choices({
    label: "Whose cards to review",
    options: SEATS.map((each) => [each, SEAT_NAMES[each]]),
    value: seat,
    onChange: (each) => navigate(reviewPath(hand, each, friend), { replace: true }),
  }).element;
}
