/** A lesson that is a whole hand: it says why each trick was won, and may ask for each hint. */

import { api } from "../../../client/api.js";
import { button } from "../../../ui/controls.js";
import { el, fill } from "../../../ui/dom.js";
import { navigate } from "../../../ui/navigation.js";
import { SUIT_NAMES } from "../../../words/cards.js";
import { whyWon } from "./words.js";

/** @import { Lesson } from "../../../client/types.js" */
/** @import { Position } from "../flow/position.js" */
/** @import { Table } from "../table.js" */

export class WholeHand {
  element = el("p", { class: "study-card whole-hand" });
  #lesson;
  #hintedAt = -1;

  /** @param {Lesson} lesson */
  constructor(lesson) {
    this.#lesson = lesson;
  }

  /** @type {(position: Position, before: Position | null, table: Table) => void} */
  draw({ view, count, winner, lastTrick, legal }, _before, table) {
    const trick = winner ? view.tricks[count / 4 - 1] : lastTrick;
    const opening = `The dealer’s last card sets trumps: ${SUIT_NAMES[view.trump ?? "S"]}. Win seven tricks or more with your partner.`;
    fill(this.element, el("span", {}, trick ? [!winner && "Last trick: ", whyWon(view, trick)] : opening));
    if (this.#lesson.hints && legal.length > 1 && count !== this.#hintedAt) {
      this.#hintedAt = count;
      table.actions.hint.click();
    }
  }

  onward = () => {
    const { id, next } = this.#lesson;
    const { finish } = api.lesson(id);
    const finished = finish().then(
      () => true,
      () => false,
    );
    const go = async () => {
      if (!(await finished)) await finish();
      navigate(next ? `/lesson/${next}` : "/learn", { replace: true });
    };
    return button(next ? "Next lesson" : "Done", go, { kind: "primary" });
  };
}
