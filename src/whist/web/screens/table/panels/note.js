/** The line above the player's name, which shows the most urgent message. */

import { icon } from "../../../art/icons.js";
import { announce } from "../../../ui/announce.js";
import { iconButton } from "../../../ui/controls.js";
import { el, fill } from "../../../ui/dom.js";
import { sameBeat } from "../flow/position.js";
import { nameOf } from "../places.js";
import { does, turnWords } from "../words.js";
import { countdownLine, countdownWords } from "./countdown.js";
import { Pointers } from "./pointers.js";

/** @import { Children } from "../../../ui/dom.js" */
/** @import { Position } from "../flow/position.js" */

/** How long a reply to the player is shown. A hint stays for the whole turn instead. */
const ANSWER_MS = 4000;

export class Note {
  element = el("div", { class: "table-note" });
  #pointers = new Pointers();
  /** @type {{kind: string, words: Children} | null} */
  #answer = null;
  /** @type {number | undefined} */
  #timer;
  /** @type {Position | null} */
  #position = null;
  /**
   * The current message. It is not rebuilt while unchanged, so its button keeps the focus.
   * @type {unknown}
   */
  #showing = null;
  #announced = "";

  /**
   * @param {Position} position
   * @param {Position | null} before
   */
  draw(position, before) {
    this.#position = position;
    if (!sameBeat(position, before)) this.#answer = null;
    this.#choose();
  }

  /**
   * Answer something that the player did.
   * @param {Children} words
   * @param {"answer" | "hint"} [kind]
   */
  say(words, kind = "answer") {
    clearTimeout(this.#timer);
    this.#answer = { kind, words };
    this.#choose();
    if (kind === "hint") return;
    this.#timer = setTimeout(() => {
      this.#answer = null;
      this.#choose();
    }, ANSWER_MS);
  }

  #choose() {
    const position = this.#position;
    if (!position) return;
    const { view } = position;
    if (this.#answer) {
      const { kind, words } = this.#answer;
      return this.#show(kind, this.#answer, [
        kind === "hint" && icon("hint"),
        words instanceof Node ? words : el("span", {}, words),
      ]);
    }
    const { countdown } = view;
    if (countdown && (countdown.reason === "away" || (countdown.reason === "slow" && position.current))) {
      this.#announceOnce(countdownWords(view), ` ${Math.ceil(countdown.seconds)} seconds.`);
      return this.#show("countdown", countdown, countdownLine(view));
    }
    const pointer = this.#pointers.wordsFor(position);
    this.#announceOnce(pointer ?? "");
    if (pointer) {
      const dismiss = iconButton("Hide pointers", "close", this.#pointers.dismiss);
      return this.#show("pointer", pointer, [el("span", {}, pointer), dismiss]);
    }
    const words = status(position);
    this.#show("status", words, words);
  }

  /**
   * @param {string} kind
   * @param {unknown} subject
   * @param {Children} content
   */
  #show(kind, subject, content) {
    if (subject === this.#showing) return;
    this.#showing = subject;
    fill(this.element, subject ? el("p", { class: `note-${kind}` }, content) : null);
  }

  /**
   * @param {string} words
   * @param {string} [ending]
   */
  #announceOnce(words, ending = "") {
    if (words && words !== this.#announced) announce(words + ending);
    this.#announced = words;
  }
}

/** @param {Position} position */
function status(position) {
  const { view, legal, winner, claimed } = position;
  if (claimed && view.claim) return `${does(view, view.claim.seat, "claim")} the rest`;
  if (winner) return `${does(view, winner, "win")} the trick`;
  if (legal.length) return turnWords(position);
  const awaited = position.current && position.turn !== view.seat && position.turn;
  const { kind, stand_in } = awaited ? view.seats[awaited] : {};
  return awaited && kind === "person" && !stand_in ? `Waiting for ${nameOf(view, awaited)}` : "";
}
