/** The game score and each side's tricks, and the trump suit. */

import { icon } from "../../../art/icons.js";
import { el, fill, setText } from "../../../ui/dom.js";
import { SUIT_NAMES, sideOf } from "../../../words/cards.js";
import { shortDay } from "../../../words/days.js";
import { capitalised, counted } from "../../../words/phrases.js";
import { usAndThem } from "../places.js";

/** @import { Position } from "../flow/position.js" */

export class Scoreboard {
  #sides = ["Us", "Them"].map((name) => {
    const [points, tricks] = [el("b", { class: "side-points" }), el("span", { class: "side-tricks" })];
    const label = el("span", { class: "side-name" }, name);
    return { points, tricks, element: el("p", { class: "score-side" }, label, " ", points, " ", tricks) };
  });
  #stakes = el("p", { class: "score-stakes" });
  element = el(
    "section",
    { class: "scoreboard", "aria-label": "Score" },
    this.#sides.map(({ element }) => element),
    this.#stakes,
  );

  /** @param {Position} position */
  draw(position) {
    const { view, score, sideTricks } = position;
    for (const [index, { points, tricks }] of this.#sides.entries()) {
      setText(points, String(usAndThem(view, score)[index]));
      setText(tricks, counted(usAndThem(view, sideTricks)[index], "trick"));
      points.hidden = view.format.one_hand;
    }
    setText(this.#stakes, stakes(position));
  }
}

export class TrumpBadge {
  element = el("p", { class: "trump-badge" });

  /** @param {Position} position */
  draw({ view: { trump } }) {
    if (this.element.dataset.trump === (trump ?? "none")) return;
    this.element.dataset.trump = trump ?? "none";
    const sign = el(
      "span",
      { class: `trump-sign suit-${trump ?? "S"}`, "aria-hidden": true },
      trump ? icon(trump) : "NT",
    );
    const label = el("span", { class: "trump-label" }, trump ? "Trumps" : "No trumps");
    const name = trump && el("span", { class: "trump-name" }, capitalised(SUIT_NAMES[trump]));
    fill(this.element, sign, label, " ", name);
  }
}

/** @param {Position} position */
function stakes({ view, rubberGames }) {
  if (view.drive) return `Table ${view.drive.table} · Hand ${view.drive.hand} of ${view.drive.hands}`;
  if (view.study) return "";
  if (view.format.one_hand) return view.origin === "lesson" ? "Lesson" : "Practice hand";
  const game = `Game to ${view.target}`;
  if (view.daily) return `Daily, ${shortDay(view.daily.day)} · ${game}`;
  if (!rubberGames) return `Hand ${view.hand_number} · ${game}`;
  const won = rubberGames.filter(({ winner }) => winner === sideOf(view.seat)).length;
  return `Rubber ${won}–${rubberGames.length - won} · ${game}`;
}
