/** The base of a lesson and a puzzle: the panel for their words, and the methods that a table calls on a game. */

import { untilAnswered } from "../../../shell/connection.js";
import { announce } from "../../../ui/announce.js";
import { el, fill } from "../../../ui/dom.js";

/** @import { Children } from "../../../ui/dom.js" */
/** @import { SeatedView } from "../places.js" */

export class StudyCard {
  element = el("section", { class: "study-card", "aria-label": "Coach" });
  /** @type {(view: SeatedView, atOnce?: boolean) => void} */
  onView = () => {};
  /** @type {unknown} What is on show. It is not rebuilt while unchanged, so its button keeps the focus. */
  #subject = null;
  #left;

  /** @param {AbortSignal} left */
  constructor(left) {
    this.#left = left;
  }

  /**
   * @param {unknown} subject Nothing changes if it is the same as last time.
   * @param {object} content
   * @param {Children} content.heading
   * @param {Children} content.words
   * @param {string} [content.aloud] What a screen reader announces.
   * @param {"good" | "bad"} [content.mood]
   * @param {Children} [content.actions]
   * @param {boolean} [content.isLong] The card then takes more room, with the actions under the words.
   */
  say(subject, { heading, words, aloud, mood, actions, isLong = false }) {
    if (subject === this.#subject) return;
    this.#subject = subject;
    this.element.dataset.mood = mood ?? "";
    this.element.classList.toggle("long", isLong);
    const text = el(
      "div",
      { class: "study-words", tabindex: 0 },
      el("p", { class: "study-heading" }, heading),
      el("p", {}, words),
    );
    fill(this.element, text, actions ? el("div", { class: "study-actions" }, actions) : null);
    if (aloud) announce(aloud);
    /** @type {HTMLElement | null} */ (this.element.querySelector("button.primary"))?.focus({
      preventScroll: true,
    });
  }

  /** @type {<Answer>(request: () => Promise<Answer>) => Promise<Answer>} */
  ask(request) {
    return untilAnswered(request, this.#left);
  }

  /** @type {StudyCard["onView"]} */
  show(view, atOnce) {
    if (!this.#left.aborted) this.onView(view, atOnce);
  }

  /** A table calls this after the player picks a portrait. A lesson or puzzle has nothing to fetch. */
  async catchUp() {}
}
