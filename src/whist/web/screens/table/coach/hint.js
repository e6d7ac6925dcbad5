/** A hint as the table's note shows it, with the two questions that can follow it. */

import { guarded } from "../../../ui/controls.js";
import { el } from "../../../ui/dom.js";
import { prose } from "../../../ui/prose.js";
import { openReading } from "../../../ui/reading.js";
import { askWhyNot } from "./why-not.js";

/** @import { Hint } from "../../../client/types.js" */
/** @import { Game } from "../flow/game.js" */

const FROM_YOUR_SEAT = "Worked out from your own cards and the play so far. The coach cannot see the others.";

/**
 * @param {Hint} hint
 * @param {Game} game
 */
export function hintNote(hint, game) {
  async function read() {
    const reading = await game.help((table, version) => table.reading(version));
    if (reading) openReading(reading.hands, FROM_YOUR_SEAT);
  }

  /** @type {(label: string, action: () => unknown) => HTMLElement} */
  const question = (label, action) => el("button", { type: "button", onclick: guarded(action) }, label);
  // On a short screen the note lies over the trick.
  const hide = question("Hide", () => hide.closest("p")?.remove());
  hide.className = "coach-hide";
  return el(
    "span",
    { class: "coach-note" },
    prose([...hint.advice.headline, { text: " ", card: null, term: null }, ...hint.advice.explanation.words]),
    el(
      "span",
      { class: "coach-questions" },
      hint.view.legal.length > 1 && question("Why not…", () => askWhyNot(hint, game)),
      question("Read the cards", read),
      hide,
    ),
  );
}
