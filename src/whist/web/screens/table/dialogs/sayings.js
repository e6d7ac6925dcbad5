/** The set phrases that friends can say between hands. */

import { announce } from "../../../ui/announce.js";
import { button } from "../../../ui/controls.js";
import { pick } from "../../../ui/dialog.js";
import { el, fill } from "../../../ui/dom.js";
import { SEATS } from "../../../words/cards.js";
import { SAYINGS } from "../../../words/sayings.js";
import { nameOf } from "../places.js";

export class Sayings {
  element = el("div", { class: "result-sayings" });
  /** @type {string[]} */
  #shown = [];

  /** @param {import("../flow/game.js").Game} game */
  constructor(game) {
    const options = /** @type {[keyof typeof SAYINGS, string][]} */ (Object.entries(SAYINGS));
    this.button = () =>
      button(
        "Say…",
        async () => {
          const phrase = await pick("Say something", options);
          if (phrase) await game.say(phrase);
        },
        { kind: "quiet" },
      );
  }

  /** @param {import("../places.js").SeatedView} view */
  draw(view) {
    const lines = SEATS.flatMap((seat) => {
      const { said } = view.seats[seat];
      return said ? `${nameOf(view, seat)}: ${SAYINGS[said]}` : [];
    });
    for (const line of lines) if (!this.#shown.includes(line)) announce(line);
    this.#shown = lines;
    fill(
      this.element,
      lines.map((line) => el("p", {}, line)),
    );
  }
}
