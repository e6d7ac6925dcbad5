/** The coach on every card of the seat on turn, and the ways to go on from there. */

import { ApiError } from "../../client/errors.js";
import { announce } from "../../ui/announce.js";
import { cardChip } from "../../ui/chips.js";
import { button } from "../../ui/controls.js";
import { el, fill, refill } from "../../ui/dom.js";
import { numbers, prose } from "../../ui/prose.js";
import { openReading } from "../../ui/reading.js";
import { toast } from "../../ui/toast.js";
import { SEAT_NAMES } from "../../words/cards.js";
import { counted } from "../../words/phrases.js";
import { assessments } from "./assessments.js";
import { cardChoices } from "./card-choices.js";
import { isWhole, tally, turnAt } from "./steps.js";
import { pickUnknownCard } from "./unknown-card.js";
import { optionsTable } from "./values.js";

/** @import { AssessedPosition, Seat } from "../../client/types.js" */
/** @import { Children } from "../../ui/dom.js" */
/** @import { Lines } from "./lines.js" */

/**
 * @param {Lines} lines
 * @param {() => Promise<void>} playOn Starts a practice hand from the card on show.
 * @param {boolean} isReaders Whether the bottom seat is "you", which it is not in a friend's attempt.
 * @param {AbortSignal} left
 */
export function coach(lines, playOn, isReaders, left) {
  const { seat: reader } = lines.position;
  const you = isReaders ? reader : null;
  const answers = assessments(lines, answered, left);
  /** @type {{at: string, card: string} | undefined} The card that the player asked about, and after which plays. */
  let asked;
  /** @type {AssessedPosition | undefined} */
  let assessed;
  let chosen = "";

  // The controls outlive each showing, so that one with the focus keeps it.
  const [heading, remark] = [el("h2"), el("span", { class: "muted" })];
  const cards = el("div", { class: "card-choices", role: "group", "aria-label": "Ask about a card" });
  const words = el("div", { class: "stack advice" });
  const values = el("div", { class: "stack" });
  const figures = numbers(values);
  const play = button("", () => chosen && lines.play(chosen), { kind: "primary" });
  const pick = button("", () => pickUnknownCard(lines, left));
  const ownTurn = button("Your last turn", () => lines.go(lastOwnTurn()), { icon: "back" });
  const read = button("Read the cards", readTheCards, { icon: "eye" });
  const finish = button("Let Hard finish", letHardFinish, { icon: "cpu" });
  const practise = button("Play on from here", playOn, { icon: "play" });
  const element = el(
    "section",
    { class: "panel coach", "aria-label": "The coach", tabindex: -1 },
    el("div", { class: "row" }, heading, remark),
    cards,
    words,
    el("div", { class: "row actions" }, play, pick, ownTurn, read, finish, practise),
    figures,
  );

  function lastOwnTurn() {
    const turns = lines.plays.map((_, step) => turnAt(lines.current.checked, step));
    return turns.lastIndexOf(reader);
  }

  function readTheCards() {
    const name = lines.turn === you ? "you" : SEAT_NAMES[lines.turn ?? reader];
    if (assessed) openReading(assessed.reading, `Worked out only from what ${name} could see.`);
  }

  async function letHardFinish() {
    toast("Hard is playing it out…");
    await lines.finish();
    const { checked, plays } = lines.current;
    if (plays.length === 52 && !left.aborted)
      toast(`Hard played it out: ${tally(checked, 52, reader, isReaders)}.`);
  }

  function answered() {
    if (element.hidden) return;
    show();
    announce(assessed?.cards.find(({ card }) => card === chosen)?.reason ?? "");
  }

  /** @param {string} card */
  function askAbout(card) {
    asked = { at: `${lines.plays}`, card };
    answered();
  }

  /** @param {boolean} [isWanted] */
  function show(isWanted = true) {
    element.hidden = !isWanted;
    if (!isWanted) return;
    const { turn, step, realCard, current } = lines;
    const playable = current.checked.playable[step];
    const canAsk = turn !== null && isWhole(current.checked, turn);
    const answer = canAsk ? answers.get(turn) : null;
    const hadFocus = element.contains(document.activeElement);
    assessed = answer instanceof ApiError ? undefined : (answer ?? undefined);
    chosen = (asked?.at === `${lines.plays}` && asked.card) || realCard || assessed?.best || "";

    fill(heading, turn ? `${SEAT_NAMES[turn]} to ${step % 4 ? "play" : "lead"}` : "The hand is over");
    const isHardsLine = current.byHard && step > current.fork;
    fill(
      remark,
      realCard
        ? ["Really played ", cardChip(realCard)]
        : isHardsLine && turn && "Step on to see how Hard finished",
    );
    refill(cards, cardChoices(playable, askAbout, { chosen, standings: assessed?.cards }));
    fill(words, turn && (canAsk ? advice(answer, turn) : el("p", {}, needsCards(turn))));
    fill(play, "Play ", chosen && cardChip(chosen));
    fill(pick, turn && `Choose ${SEAT_NAMES[turn]}’s card`);
    fill(
      values,
      assessed && optionsTable(assessed.cards, realCard),
      el("p", { class: "muted" }, assessed?.note),
    );
    play.hidden = !canAsk && !chosen;
    play.ariaDisabled = String(!chosen);
    pick.hidden = canAsk || !turn;
    ownTurn.hidden = canAsk || lastOwnTurn() < 0;
    read.hidden = !canAsk;
    read.ariaDisabled = String(!assessed);
    finish.hidden = !turn || isHardsLine || !current.checked.deal;
    practise.hidden = current.checked.dealt[reader].every((card) => lines.plays.includes(card));
    figures.hidden = !assessed || playable.length < 2;
    if (hadFocus && !element.querySelector(":focus:not([hidden])")) element.focus({ preventScroll: true });
  }

  /** @type {(answer: AssessedPosition | ApiError | null | undefined, turn: Seat) => (HTMLElement | false)[]} */
  function advice(answer, turn) {
    if (answer instanceof ApiError) {
      const again = button("Ask again", () => answers.forget() && show());
      return [el("p", { class: "error", role: "alert" }, answer.message), again];
    }
    const found = answer?.cards.find(({ card }) => card === chosen);
    if (!answer || !found) return [el("p", { class: "muted" }, "The coach is thinking…")];
    return [
      el("p", { class: "headline" }, prose(found.headline)),
      el("p", {}, prose(found.explanation)),
      found.exact !== null &&
        el(
          "p",
          { class: "muted" },
          openHands(found.card, found.exact, answer, turn === you ? "your" : `${SEAT_NAMES[turn]}’s`),
        ),
      turn !== you &&
        el("p", { class: "muted" }, `The coach is speaking to ${SEAT_NAMES[turn]}, and sees no other hand.`),
    ];
  }

  return { element, show, askAbout };
}

/** @type {(turn: Seat) => string} */
const needsCards = (turn) =>
  `The coach can advise ${SEAT_NAMES[turn]} only if all thirteen of those cards are known.`;

/** @type {(card: string, tricks: number, answer: AssessedPosition, whose: string) => Children} */
function openHands(card, tricks, { cards }, whose) {
  const most = Math.max(...cards.map(({ exact }) => exact ?? 0));
  const rest = most > tricks ? `another gives ${most}` : "none gives more";
  const outcome = ` gives ${whose} side ${counted(tricks, "trick")}, and ${rest}.`;
  return ["With all hands open, the ", cardChip(card), outcome];
}
