/** A puzzle: the play so far, which can be stepped through, one card to find, and the coach's reason. */

import { api } from "../../../client/api.js";
import { cardChip } from "../../../ui/chips.js";
import { button, iconButton } from "../../../ui/controls.js";
import { el } from "../../../ui/dom.js";
import { linkTo } from "../../../ui/navigation.js";
import { prose, spoken } from "../../../ui/prose.js";
import { openNextPuzzle } from "../../../ui/puzzles.js";
import { shareText } from "../../../ui/share.js";
import { playSound } from "../../../ui/sound.js";
import { cardName, SEAT_NAMES } from "../../../words/cards.js";
import { counted } from "../../../words/phrases.js";
import { withCard } from "../flow/game.js";
import { playsOf } from "../flow/position.js";
import { StudyCard } from "./card.js";
import { rewound } from "./rewind.js";
import { whyWon } from "./words.js";

/** @import { Marking, Puzzle } from "../../../client/types.js" */
/** @import { SeatedView } from "../places.js" */

export class PuzzlePlay extends StudyCard {
  #puzzle;
  #theme;
  /** @type {SeatedView} */
  #view;
  /** The finished trick on show, from 1, or one more than there are for the position itself. */
  #trick;
  /** @type {string[]} The answers, once another card has been played. */
  #missed = [];
  #earlier = iconButton("Earlier trick", "back", () => this.#turnTo(this.#trick - 1));
  #later = iconButton("Later trick", "forward", () => this.#turnTo(this.#trick + 1));

  /**
   * @param {Puzzle} puzzle
   * @param {string | undefined} theme That the player has chosen to keep to.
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
    this.#trick = this.#now;
  }

  get #now() {
    return this.#view.tricks.length + 1;
  }

  /** @param {StudyCard["onView"]} show */
  watch(show) {
    this.onView = (/** @type {SeatedView} */ view) => show(view, true);
    this.#turnTo(this.#now);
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
      this.#missed = marking.right ? [] : marking.answers;
      this.show(withCard(this.#view, card));
      this.#mark(marking);
    } catch (error) {
      this.show(this.#view);
      throw error;
    }
  }

  /** @param {number} wanted */
  #turnTo(wanted) {
    const [view, focused] = [this.#view, document.activeElement];
    const number = Math.max(1, Math.min(this.#now, wanted));
    const trick = view.tricks[number - 1];
    this.#trick = number;
    this.#earlier.setAttribute("aria-disabled", String(number === 1));
    this.#later.setAttribute("aria-disabled", String(!trick));
    this.show(trick ? rewound(view, 4 * number, true) : view);
    const actions = [this.#earlier, this.#later];
    if (trick) {
      const cards = playsOf(trick).map(({ seat, card }) => `${SEAT_NAMES[seat]}, ${cardName(card)}`);
      const words = [
        trick.leader === view.seat ? "You led. " : `${SEAT_NAMES[trick.leader]} led. `,
        whyWon(view, trick),
      ];
      this.say(trick, {
        heading: `Trick ${number}`,
        words,
        aloud: `Trick ${number}: ${cards.join("; ")}.`,
        actions,
      });
    } else {
      const { own, todays, tried } = this.#puzzle;
      const kind = own ? "From your own play" : todays ? "Today’s puzzle" : "Puzzle";
      const task = view.trick?.cards.length ? "Find your best card." : "Find your best lead.";
      const words = view.tricks.length ? `${task} The arrows go back through the play so far.` : task;
      this.say(view, {
        heading: `${kind} · trick ${number}${tried && !own ? " · not rated" : ""}`,
        words,
        aloud: words,
        actions,
      });
    }
    if (focused instanceof HTMLElement && this.element.contains(focused)) focused.focus();
  }

  /** @param {Marking} marking */
  #mark(marking) {
    const { right, answers, words } = marking;
    const cards = answers.flatMap((card, place) => [
      place === answers.length - 1 && place ? " or " : " ",
      cardChip(card),
    ]);
    const verdict = right ? "Right" : `Best was the ${answers.map(cardName).join(" or the ")}`;
    const next = () => openNextPuzzle(this.#theme, { replace: true });
    const share = () => shareText(linkTo(`/puzzle/${this.#puzzle.id}`), "Link to this puzzle copied.");
    playSound(right ? "win" : "loss");
    this.say(marking, {
      heading: [
        right ? "Right" : el("span", { class: "prose" }, "Best was", cards),
        ` · ${consequence(marking, this.#puzzle)}`,
      ],
      words: prose(words),
      aloud: `${verdict}. ${spoken(words)} ${consequence(marking, this.#puzzle)}.`,
      mood: right ? "good" : "bad",
      actions: [
        button("Next", next, { kind: "primary" }),
        !this.#puzzle.own && iconButton("Share this puzzle", "link", share),
      ],
    });
  }
}

/** @type {(marking: Marking, puzzle: Puzzle) => string} */
function consequence({ rating, change, back_in, theme }, { own }) {
  if (!own)
    return change === null ? theme : `Rating ${rating} (${change < 0 ? "−" : "+"}${Math.abs(change)})`;
  if (back_in === null) return "Learnt: it will not come back";
  return `Comes back in ${counted(Math.max(1, Math.round(back_in / 86_400)), "day")}`;
}
