/** The latest view of a drive, and the parts of a screen that are drawn from it. */

import { api } from "../../client/api.js";
import { showingOutages } from "../../shell/connection.js";
import { announce } from "../../ui/announce.js";
import { el, refill } from "../../ui/dom.js";
import { navigate } from "../../ui/navigation.js";

/** @import { Drive } from "../../client/types.js" */
/** @import { Children } from "../../ui/dom.js" */

export class FollowedDrive {
  /** @type {((now: Drive, before: Drive) => void)[]} */
  #listeners = [];
  /** @type {HTMLElement | undefined} The control that last had the focus, or the one drawn in its place. */
  #lastFocused;
  #unannounced = "";
  #left;
  /** Whether the player's table is waiting for their card. */
  isOwnTurn = false;

  /**
   * @param {Drive} first
   * @param {AbortSignal} left
   * @param {{quiet?: boolean}} [how] With `quiet`, the view is a passer-by's and nobody is marked as present.
   */
  constructor(first, left, { quiet = false } = {}) {
    this.view = first;
    this.api = api.drive(first.id);
    this.#left = left;
    if (left.aborted) return;
    const stop = showingOutages((onConnection) =>
      this.api.watch(quiet, {
        onView: (view, fresh) => this.accept(view, fresh),
        onGone: () => navigate(location.hash),
        onConnection,
      }),
    );
    left.addEventListener("abort", stop);
    document.addEventListener("close", () => this.#afterDialog(), { capture: true, signal: left });
  }

  /**
   * The drive can change behind a dialog. The button that opened it may have been drawn again, and so cannot
   * take the focus back, and what was announced inside it may have been cut short.
   */
  #afterDialog() {
    if (document.querySelector("dialog[open]")) return;
    if (!document.activeElement?.closest("main")) this.#lastFocused?.focus({ preventScroll: true });
    if (this.#unannounced) this.announce(this.#unannounced);
  }

  /** @param {string} words Announced now or, if a dialog is open, once it has closed. */
  announce(words) {
    this.#unannounced = document.querySelector("dialog[open]") ? words : "";
    if (!this.#unannounced) announce(words);
  }

  /**
   * Take a view from the socket, or from the answer to a request, unless a later one has come already.
   * @param {Drive} view
   * @param {boolean} [fresh] Believe it even if its version is lower, as it is after a restore.
   */
  accept(view, fresh = false) {
    const before = this.view;
    if (this.#left.aborted || (view.version < before.version && !fresh)) return;
    this.view = view;
    for (const listener of this.#listeners) listener(view, before);
  }

  /** @param {boolean} isOwnTurn */
  showTurn(isOwnTurn) {
    this.isOwnTurn = isOwnTurn;
    this.accept(this.view);
  }

  /** @param {(now: Drive, before: Drive) => void} listener */
  onChange(listener) {
    this.#listeners.push(listener);
  }

  /**
   * A part of the screen that is drawn again only when its `facts` change.
   * @param {(view: Drive) => unknown} facts
   * @param {(view: Drive) => Children} content
   */
  part(facts, content) {
    const element = el("div", { class: "drive-part" });
    const controls = () => [...element.querySelectorAll("button")];
    element.addEventListener("focusin", ({ target }) => {
      this.#lastFocused = controls().find((control) => control === target);
    });
    let drawn = "";
    const draw = () => {
      const now = JSON.stringify([facts(this.view)]);
      if (now === drawn) return;
      drawn = now;
      const place = controls().indexOf(/** @type {HTMLButtonElement} */ (this.#lastFocused));
      refill(element, content(this.view));
      if (place >= 0) this.#lastFocused = controls()[place] ?? controls().at(-1);
    };
    draw();
    this.onChange(draw);
    return element;
  }
}
