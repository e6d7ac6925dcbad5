/** A lesson's positions. A wrong card is played out, and then taken back with a sentence. */

import { api } from "../../../client/api.js";
import { button } from "../../../ui/controls.js";
import { navigate } from "../../../ui/navigation.js";
import { prose, spoken } from "../../../ui/prose.js";
import { settings } from "../../../ui/settings.js";
import { playSound } from "../../../ui/sound.js";
import { counted } from "../../../words/phrases.js";
import { withCard } from "../flow/game.js";
import { playsOf } from "../flow/position.js";
import { StudyCard } from "./card.js";
import { whyWon } from "./words.js";

/** @import { Lesson, LessonStep } from "../../../client/types.js" */
/** @import { Position } from "../flow/position.js" */
/** @import { SeatedView } from "../places.js" */
/** @import { Table } from "../table.js" */

const BEFORE_TAKING_BACK_MS = 500;

export class LessonPlay extends StudyCard {
  #lesson;
  #number;
  /** The last step that was not wrong. */
  #step;
  /** @type {string[]} */
  #cards = [];
  /** @type {LessonStep | null} A wrong step, while it is played out. */
  #losing = null;
  /** @type {LessonStep | null} The same, once it has been taken back. */
  #lost = null;

  /**
   * @param {Lesson} lesson
   * @param {LessonStep} first
   * @param {AbortSignal} left
   */
  constructor(lesson, first, left) {
    super(left);
    this.#lesson = lesson;
    this.#number = lesson.resume;
    this.#step = first;
  }

  /** @param {StudyCard["onView"]} show */
  watch(show) {
    this.onView = show;
    this.#begin();
  }

  /** @param {string} card */
  async play(card) {
    const cards = [...this.#cards, card];
    this.#lost = null;
    this.show(withCard(this.#viewOf(this.#step), card));
    try {
      const step = await this.ask(() => api.lesson(this.#lesson.id).step(this.#number, cards));
      if (step.outcome === "wrong") this.#losing = step;
      else [this.#step, this.#cards] = [step, cards];
    } finally {
      this.show(this.#viewOf(this.#losing ?? this.#step));
    }
  }

  /** @type {(position: Position, before: Position | null, table: Table) => void} */
  draw(position, _before, { root, cloth }) {
    const { view, current, winner, lastTrick } = position;
    const step = this.#step;
    root.dataset.trumps = step.names_trumps ? "named" : "unnamed";
    const points = step.points ? `Points: us ${step.points.NS}, them ${step.points.EW} · ` : "";
    const goal = `${points}Goal: ${counted(step.goal + step.earlier.NS, "trick")}`;
    const heading = `${this.#lesson.title} · ${this.#number + 1} of ${this.#lesson.positions} · ${goal}`;
    const isThere = current && view.plays.length === (this.#losing ?? step).view.plays.length;
    if (isThere && this.#losing) this.#takeBack();
    if (!isThere || this.#losing) {
      const trick = winner ? view.tricks[Math.ceil(position.count / 4) - 1] : lastTrick;
      const isPast = !winner && position.table.length > 0;
      this.say(`${view.deal_number} ${trick?.cards} ${isPast}`, {
        heading,
        words: trick ? [isPast && "Last trick: ", whyWon(view, trick)] : "Watch the cards.",
      });
    } else if (step.outcome === "done") {
      this.say(step, { heading: "Well played", ...worded(step), mood: "good", actions: this.#onward() });
    } else {
      const shown = this.#lost ?? step;
      const how = this.#isVeryFirst && !settings.get("singleClick") ? " Tap it, then tap it again." : "";
      const said = worded(shown);
      this.say(shown, {
        heading: this.#lost ? `Taken back · ${goal}` : heading,
        ...said,
        words: [said.words, how],
        mood: this.#lost ? "bad" : undefined,
      });
      if (document.activeElement === document.body) cloth.hand.focus();
    }
  }

  get #isVeryFirst() {
    return this.#step.view.hand.length === 1 && !this.#cards.length;
  }

  #begin() {
    const view = this.#viewOf(this.#step);
    this.show(beforeAnyCard(view));
    this.show(view);
  }

  #takeBack() {
    const losing = this.#losing;
    setTimeout(() => {
      if (this.#losing !== losing) return;
      [this.#lost, this.#losing] = [losing, null];
      this.show(this.#viewOf(this.#step), true);
    }, BEFORE_TAKING_BACK_MS);
  }

  #onward() {
    const { id, positions, next } = this.#lesson;
    if (this.#number + 1 === positions) {
      const go = () => navigate(next ? `/lesson/${next}` : "/learn", { replace: true });
      return button(next ? "Next lesson" : "Done", go, { kind: "primary" });
    }
    const advance = async () => {
      this.#step = await api.lesson(id).step(this.#number + 1, []);
      this.#number += 1;
      this.#cards = [];
      playSound("turn");
      this.#begin();
    };
    return button("Next", advance, { kind: "primary" });
  }

  /** @type {(step: LessonStep) => SeatedView} Each position is a deal of its own to the table. */
  #viewOf({ view, earlier }) {
    const cards = view.tricks.length + view.hand.length;
    return /** @type {SeatedView} */ ({ ...view, deal_number: this.#number + 1, study: { cards, earlier } });
  }
}

/** @type {(view: SeatedView) => SeatedView} The table starts from this, and so shows each card being played. */
function beforeAnyCard(view) {
  const tricks = [...view.tricks, ...(view.trick ? [view.trick] : [])];
  const own = tricks.flatMap(playsOf).filter(({ seat }) => seat === view.seat);
  return {
    ...view,
    hand: [...view.hand, ...own.map(({ card }) => card)],
    plays: [],
    tricks: [],
    trick: { ...tricks[0], cards: [], winner: null },
    turn: null,
    legal: [],
  };
}

/** @param {LessonStep} step */
const worded = ({ words }) => ({ words: prose(words), aloud: spoken(words) });
