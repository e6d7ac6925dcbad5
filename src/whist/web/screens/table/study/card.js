/** The card on which a lesson or a puzzle speaks, and what they share in standing in for a game. */

import { untilAnswered } from "../../../shell/connection.js";
import { announce } from "../../../ui/announce.js";
import { el, fill } from "../../../ui/dom.js";

/** @import { Children } from "../../../ui/dom.js" */
/** @import { SeatedView } from "../places.js" */

export class StudyCard {
  element = el("section", { class: "study-card", "aria-label": "Coach" });
  /** @type {(view: SeatedView, atOnce?: boolean) => void} */
  onView = () => {};
  /** @type {unknown} So that it is not built again, and a button keeps the focus. */
  #subject = null;
  #left;

  /** @param {AbortSignal} left */
  constructor(left) {
    this.#left = left;
  }

  /**
   * @param {unknown} subject
   * @param {{heading: Children, words: Children, aloud?: string, mood?: "good" | "bad", actions?: Children}} content
   */
  say(subject, { heading, words, aloud, mood, actions }) {
    if (subject === this.#subject) return;
    this.#subject = subject;
    this.element.dataset.mood = mood ?? "";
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

  /** A table asks this of its game after a new portrait. */
  async catchUp() {}
}
