/** The review of a hand: one from the player's tables, or one that the address spells out. */

import { api } from "../../../client/api.js";
import { isOnDevice } from "../../../client/edition.js";
import { ApiError } from "../../../client/errors.js";
import { untilAnswered } from "../../../shell/connection.js";
import { announce } from "../../../ui/announce.js";
import { button, choices } from "../../../ui/controls.js";
import { el, fill } from "../../../ui/dom.js";
import { exportButton, handInQuery, reviewPath } from "../../../ui/hands.js";
import { navigate } from "../../../ui/navigation.js";
import { scrollToTop } from "../../../ui/screen.js";
import { LEVEL_NAMES, SEAT_NAMES, SEATS, seatAfter } from "../../../words/cards.js";
import { coach } from "../coach.js";
import { actionsPanel, boardLayout } from "../layout.js";
import { lineList } from "../line-list.js";
import { openLines } from "../lines.js";
import { playOn } from "../play-on.js";
import { playback } from "../playback.js";
import { linkButton } from "../sharing.js";
import { trickAt } from "../steps.js";
import { DAILY_STAYS_PUT, shareDeal } from "./challenge.js";
import { commentary } from "./commentary.js";
import { story } from "./story.js";
import { summary } from "./summary.js";
import { VERDICT_NAMES } from "./verdicts.js";

/** @import { Choice, Hand, PastHand, Review, Seat } from "../../../client/types.js" */

/**
 * @param {HTMLElement} root
 * @param {Record<string, string>} params
 * @param {AbortSignal} left
 */
export async function showReview(root, params, left) {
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
  let review = await ask(false);
  const lines = await openLines({ ...hand, seat, hands: review.dealt, stakes: review.stakes }, 0);
  if (left.aborted) return;
  /** @type {number | null} The step of the real play at which "What if…" brought up the coach's panel. */
  let askedAt = null;

  /** @type {(choice: Choice) => string} */
  const verdictOf = ({ play, verdict }) =>
    !past || verdict === "forced" || past.chosen.includes(play) ? verdict : "automatic";
  const partnerLevel = past?.players[seatAfter(seat, 2)].level ?? null;
  const level = past?.players[seatAfter(seat)].level;
  const levels = { ...(level && { level }), ...(partnerLevel && { partner_level: partnerLevel }) };
  /** @type {(step: number) => Promise<void>} */
  const tryAgain = (step) => playOn(lines, step, { origin: step ? "retry" : "replay", ...levels }, "review");
  const names = namesAt(past, seat, name);
  const table = playback(lines, left);
  const advice = coach(lines, () => tryAgain(lines.step), !name, left);
  const tried = lineList(lines, !name);
  const words = commentary({ hand, seat, name, verdictOf, tryAgain, whatIf });
  const [told, whole] = [story(jumpTo), summary(verdictOf, jumpTo)];
  const { trouble } = told;
  const replay = () => playOn(lines, 0, { origin: "replay", ...levels }, "review");
  const actions = actionsPanel(
    "This deal",
    button("Replay the deal", replay, { icon: "play" }),
    past?.can_share !== false && linkButton(lines),
    past
      ? [...sharingActions(params.id, past), ...otherHands(params.id, past)]
      : seatChoice(hand, seat, friend),
  );
  const title = past ? `Review: hand ${past.number}` : "Review";
  const panels = [advice.element, words.element, tried.element, told.element, whole.element, actions];
  boardLayout(root, { title, back: past ? "/history" : "/import" }, table.element, panels);
  lines.onChange = () => {
    if (askedAt !== lines.step) askedAt = null;
    draw();
    announce(`${table.spoken()} ${spokenVerdict()}`);
  };
  draw();
  advance();

  /** @param {number} step */
  function jumpTo(step) {
    askedAt = null;
    lines.go(step, lines.real);
    words.element.focus({ preventScroll: true });
    scrollToTop(root);
  }

  /** @param {number} step */
  function whatIf(step) {
    askedAt = step;
    lines.go(step);
    advice.element.focus({ preventScroll: true });
  }

  function shownChoice() {
    const choice = review.choices.at(trickAt(lines.step));
    return lines.isReal && choice && choice.play < lines.step ? choice : null;
  }

  function draw() {
    const choice = shownChoice();
    const isExploring = !lines.isReal || askedAt !== null;
    const isWorse = choice && verdictOf(choice) !== "automatic" && choice.standing === "worse";
    const hadFocus = advice.element.contains(document.activeElement);
    table.show({ names, better: isWorse && !isExploring ? choice.best : null });
    root.toggleAttribute("data-at-deal", lines.step === 0 && !isExploring);
    advice.show(isExploring);
    if (!isExploring) words.show(lines.step, review);
    words.element.hidden = isExploring || lines.step === 0;
    if (hadFocus && !isExploring) words.element.focus({ preventScroll: true });
    tried.show();
    told.show(review);
    whole.show(lines.isReal ? lines.step : 0, review);
  }

  function spokenVerdict() {
    const choice = shownChoice();
    if (!choice) return "";
    return `${VERDICT_NAMES[verdictOf(choice)]}. ${verdictOf(choice) === "automatic" ? "" : choice.comment}`;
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
function sharingActions(id, { number, can_share, link }) {
  if (!can_share) return [el("p", { class: "muted" }, DAILY_STAYS_PUT)];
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
