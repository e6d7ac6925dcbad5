/** A puzzle: the play so far, one card to find, and the coach's reason. */

import { api } from "../../../client/api.js";
import { cardChip } from "../../../ui/chips.js";
import { button, iconButton } from "../../../ui/controls.js";
import { el } from "../../../ui/dom.js";
import { linkTo, navigate, remember } from "../../../ui/navigation.js";
import { boardPath, positionOf } from "../../../ui/positions.js";
import { prose, spoken } from "../../../ui/prose.js";
import { openNextPuzzle } from "../../../ui/puzzles.js";
import { shareText } from "../../../ui/share.js";
import { playSound } from "../../../ui/sound.js";
import { showTricksSoFar } from "../../../ui/tricks-so-far.js";
import { cardName } from "../../../words/cards.js";
import { counted } from "../../../words/phrases.js";
import { withCard } from "../flow/game.js";
import { StudyCard } from "./card.js";

/** @import { Marking, Puzzle } from "../../../client/types.js" */
/** @import { SeatedView } from "../places.js" */

/** A puzzle that turns on the score is set in a game to this many points, without honours. */
const TARGET = 5;

export class PuzzlePlay extends StudyCard {
  #puzzle;
  #theme;
  /** @type {SeatedView} */
  #view;
  /** @type {string[]} The answers, once another card has been played. */
  #missed = [];
  #next = () => openNextPuzzle(this.#theme, { replace: true });

  /**
   * @param {Puzzle} puzzle
   * @param {string | undefined} theme The theme that the player has chosen for the next puzzle too.
   * @param {AbortSignal} left
   */
  constructor(puzzle, theme, left) {
    super(left);
    this.#puzzle = puzzle;
    this.#theme = puzzle.own ? "mistakes" : theme;
    this.#view = /** @type {SeatedView} */ ({
      ...puzzle.view,
      study: { cards: 13, earlier: { NS: 0, EW: 0 } },
    });
  }

  /** @param {StudyCard["onView"]} show */
  watch(show) {
    this.onView = (/** @type {SeatedView} */ view) => show(view, true);
    const { answered } = history.state ?? {};
    if (answered?.id === this.#puzzle.id) {
      // Back from the board shows the answer again, once. A reload then offers another try.
      remember({ answered: null });
      return this.#mark(answered.card, answered.marking);
    }
    this.show(this.#view);
    const { own, todays, tried, score } = this.#puzzle;
    const kind = own ? "From your own play" : todays ? "Today’s puzzle" : "Puzzle";
    const task = this.#view.trick?.cards.length ? "Find your best card." : "Find your best lead.";
    const words = score
      ? `Game to ${TARGET}: you have ${counted(score.NS, "point")}, and they have ${score.EW}. ${task}`
      : task;
    this.say(this.#view, {
      heading: `${kind} · trick ${this.#view.tricks.length + 1}${tried && !own ? " · not rated" : ""}`,
      words,
      aloud: words,
      actions: [this.#tricksButton(), tried && button("Next", this.#next)],
    });
  }

  /** @type {import("../table.js").Tutor["draw"]} */
  draw(_position, _before, { cloth }) {
    for (const card of this.#missed) cloth.hand.button(card)?.classList.add("answer");
  }

  /** @param {string} card */
  async play(card) {
    this.show(withCard(this.#view, card));
    try {
      const marking = await this.ask(() => api.answerPuzzle(this.#puzzle.id, card));
      playSound(marking.right ? "win" : "loss");
      this.#mark(card, marking);
    } catch (error) {
      this.show(this.#view);
      throw error;
    }
  }

  /**
   * @param {string} played
   * @param {Marking} marking
   */
  #mark(played, marking) {
    const { right, answers, words } = marking;
    this.#missed = right ? [] : answers;
    this.show(withCard(this.#view, played));
    const cards = answers.flatMap((card, place) => [
      place === answers.length - 1 && place ? " or " : " ",
      cardChip(card),
    ]);
    const verdict = right ? "Right" : `Best was the ${answers.map(cardName).join(" or the ")}`;
    const share = () => shareText(linkTo(`/puzzle/${this.#puzzle.id}`), "Link to this puzzle copied.");
    const board = marking.deal ? "Whole deal" : "Analyse";
    const toTheBoard = () => {
      remember({ answered: { id: this.#puzzle.id, card: played, marking } });
      navigate(this.#onTheBoard(marking.deal));
    };
    this.say(marking, {
      heading: [
        right ? "Right" : el("span", { class: "prose" }, "Best was", cards),
        ` · ${consequence(marking, this.#puzzle)}`,
      ],
      words: prose(words),
      aloud: `${verdict}. ${spoken(words)} ${consequence(marking, this.#puzzle)}.`,
      mood: right ? "good" : "bad",
      isLong: true,
      actions: [
        this.#tricksButton(),
        button(board, toTheBoard),
        !this.#puzzle.own && iconButton("Share this puzzle", "link", share),
        button("Next", this.#next, { kind: "primary" }),
      ],
    });
  }

  #tricksButton() {
    return button("Tricks so far", () =>
      showTricksSoFar(this.#view, [...this.#view.tricks, this.#view.trick]),
    );
  }

  /** @param {string | null} deal Without it, the board gets the player's own cards only. */
  #onTheBoard(deal) {
    const { seat, trump, turned, plays, hand } = this.#view;
    const { score } = this.#puzzle;
    const dealer = this.#view.dealer ?? seat;
    const position = deal
      ? positionOf({ deal, dealer, trump, turned, plays }, seat)
      : { seat, dealer, trump, turned, plays, hands: { [seat]: hand } };
    return boardPath({ ...position, stakes: score && { score, target: TARGET, honours: "off" } });
  }
}

/** @type {(marking: Marking, puzzle: Puzzle) => string} */
function consequence({ rating, change, back_in, theme }, { own }) {
  if (!own)
    return change === null ? theme : `Rating ${rating} (${change < 0 ? "−" : "+"}${Math.abs(change)})`;
  if (back_in === null) return "Learnt: it will not come back";
  return `Comes back in ${counted(Math.max(1, Math.round(back_in / 86_400)), "day")}`;
}
