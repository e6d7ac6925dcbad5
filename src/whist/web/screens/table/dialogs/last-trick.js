/** Another look at the trick that was last gathered. */

import { icon } from "../../../art/icons.js";
import { openDialog } from "../../../ui/dialog.js";
import { el } from "../../../ui/dom.js";
import { face } from "../../../ui/pack.js";
import { cardName } from "../../../words/cards.js";
import { playsOf } from "../flow/position.js";
import { nameOf } from "../places.js";

/** @import { Position } from "../flow/position.js" */

/** @param {Position} position */
export function showLastTrick({ view, lastTrick }) {
  if (!lastTrick?.winner) return;
  const { leader, winner } = lastTrick;
  const cards = playsOf(lastTrick).map(({ seat, card }) =>
    el(
      "li",
      { class: seat === winner ? "won" : null },
      el("bdi", {}, nameOf(view, seat)),
      el("span", { class: "shown-card", role: "img", "aria-label": cardName(card) }, face(card, false)),
      seat === winner && el("span", { class: "crown" }, icon("crown")),
    ),
  );
  const story = `${nameOf(view, leader)} led. ${nameOf(view, winner)} won the trick.`;
  openDialog({
    title: "Last trick",
    content: [el("ol", { class: "last-trick" }, cards), el("p", {}, story)],
  });
}
