/** Playing a card from a hand that is not wholly known. */

import { api } from "../../client/api.js";
import { guarded } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { el, fill } from "../../ui/dom.js";
import { SEAT_NAMES } from "../../words/cards.js";
import { recordOf } from "./lines.js";
import { picker } from "./picker.js";

/** @import { Lines } from "./lines.js" */

/**
 * @param {Lines} lines
 * @param {AbortSignal} left
 */
export async function pickUnknownCard(lines, left) {
  const { position, plays, step, turn } = lines;
  const { refused } = await api.checkPosition({ position: recordOf(position, plays), play: step });
  if (!turn || left.aborted || lines.step !== step) return;
  const status = el(
    "p",
    { class: "picker-status", role: "status" },
    "Faded cards are not possible. Tap one to see why.",
  );
  const cards = picker((card) => {
    if (refused[card]) return fill(status, refused[card]);
    dialog.close();
    guarded(() => lines.play(card))();
  });
  cards.show({ label: `${SEAT_NAMES[turn]}’s card`, refused });
  const dialog = openDialog({ title: `${SEAT_NAMES[turn]}’s card`, content: [status, cards.element] });
}
