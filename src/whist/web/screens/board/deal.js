/** A whole deal that someone has sent, to be played without sight of the other hands. */

import { button } from "../../ui/controls.js";
import { el } from "../../ui/dom.js";
import { practise } from "../../ui/hands.js";
import { navigate, remember } from "../../ui/navigation.js";
import { boardPath } from "../../ui/positions.js";
import { SEAT_NAMES } from "../../words/cards.js";
import { boardLayout, sendersNote } from "./layout.js";
import { table } from "./table.js";

/** @import { Lines } from "./lines.js" */

/**
 * @param {HTMLElement} root
 * @param {Lines} lines
 * @param {string} deal
 * @param {string} [note]
 */
export function showDeal(root, { position, real }, deal, note) {
  const { seat, dealer, trump, turned, plays } = position;
  const cloth = table();
  cloth.show({ position, checked: real.checked, step: plays.length, hidesOthers: true });

  async function play() {
    await practise(seat, { hand: { deal, dealer, trump, turned, plays }, origin: "board" });
    remember({ cameFrom: "board" });
  }

  const invitation = el(
    "section",
    { class: "panel question" },
    el("h2", {}, `You are ${SEAT_NAMES[seat]}`),
    sendersNote(note),
    el("p", {}, "This is one practice hand, with CPU players in the other seats."),
    el(
      "div",
      { class: "row actions" },
      button("Play this deal", play, { kind: "primary", icon: "play" }),
      button("Show all the cards", () => navigate(boardPath(position, { note })), { icon: "eye" }),
    ),
  );
  boardLayout(root, { title: "A deal to play" }, el("div", { class: "playback" }, cloth.element), invitation);
}
