/** Another look at the trick that was last gathered. */

import { cardName } from "../../../app/cards.js";
import { openDialog } from "../../../app/dialog.js";
import { el } from "../../../app/dom.js";
import { icon } from "../../../art/icons.js";
import { face } from "../cards/look.js";
import { playsOf } from "../flow/position.js";
import { nameOf } from "../places.js";

/** @import { Position } from "../flow/position.js" */

/** @param {Position} position */
export function showLastTrick({ view, lastTrick }) {
  if (!lastTrick) return;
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
