/** The table with all four hands face up. */

import { cardFace } from "../../art/cards.js";
import { trumpLabel } from "../../ui/chips.js";
import { el, fill } from "../../ui/dom.js";
import { settings } from "../../ui/settings.js";
import {
  cardName,
  otherSide,
  placeFrom,
  SEAT_NAMES,
  SEATS,
  seatAfter,
  sideOf,
  sortHand,
  suitOf,
} from "../../words/cards.js";

/** @import { Hand, Review, Seat } from "../../client/types.js" */

/** A longer row would reach the ends of North's and South's thirteen cards. */
const LONGEST_ROW = 5;

/** @type {(step: number) => number} The trick on show once so many cards are played, from 0. */
export const trickAt = (step) => Math.max(0, Math.ceil(step / 4) - 1);

/**
 * @param {object} table
 * @param {Hand} table.hand
 * @param {Seat} table.seat Drawn at the bottom.
 * @param {Record<Seat, string>} table.names
 * @param {Review} table.review
 */
export function board({ hand, seat, names, review }) {
  const element = el("div", { class: "board" });
  let shownStep = 0;

  /**
   * @param {number} step How many cards have been played.
   * @param {string | null} better A card to mark in the player's hand.
   */
  function show(step, better) {
    const gone = new Set(hand.plays.slice(0, step));
    const winners = review.tricks.slice(0, Math.floor(step / 4)).map((trick) => trick.winner);
    const ours = winners.filter((winner) => winner && sideOf(winner) === sideOf(seat)).length;
    const hands = SEATS.map((each) => {
      const dealt = review.dealt[each];
      const held = sortHand(dealt, settings.get("sortOrder")).filter((card) => !gone.has(card));
      const rows = sideOf(each) === sideOf(seat) ? [held] : suitRows(held);
      return el(
        "div",
        {
          class: `holding ${placeFrom(seat, each)}`,
          role: "group",
          "aria-label": `${SEAT_NAMES[each]}’s cards`,
        },
        plate(each),
        el(
          "div",
          { class: "rows" },
          rows.map((row) =>
            el(
              "div",
              { class: "fan" },
              row.map((card) => face(card, card === better ? "better" : "")),
            ),
          ),
        ),
      );
    });
    const [us, them] = names[seat] === "You" ? ["Us", "Them"] : [sideOf(seat), otherSide(sideOf(seat))];
    const tally = el("span", {}, `${us} ${ours} · ${them} ${winners.length - ours}`);
    fill(
      element,
      hands,
      trickOnTable(step),
      el("p", { class: "board-facts" }, trumpLabel(hand.trump), tally),
    );
    shownStep = step;
  }

  /** @param {Seat} each */
  function plate(each) {
    const dealer =
      each === hand.dealer &&
      el("span", { class: "dealer", role: "img", "aria-label": "dealer", title: "Dealer" }, "D");
    const name = names[each] !== SEAT_NAMES[each] && names[each];
    return el("p", { class: "plate" }, el("b", {}, SEAT_NAMES[each]), name && el("bdi", {}, name), dealer);
  }

  /** @param {number} step */
  function trickOnTable(step) {
    const { leader, cards, winner } = review.tricks[trickAt(step)];
    const count = step - 4 * trickAt(step);
    const faces = cards.slice(0, count).map((card, turn) => {
      const player = seatAfter(leader, turn);
      const isNew = step - count + turn >= shownStep;
      const look = [
        placeFrom(seat, player),
        isNew && "arriving",
        count === 4 && player === winner && "winning",
      ];
      return face(card, look.filter(Boolean).join(" "), `${SEAT_NAMES[player]}: `);
    });
    const prompt = !count && el("p", {}, `${SEAT_NAMES[leader]} to lead`);
    return el("div", { class: "middle", role: "group", "aria-label": "On the table" }, faces, prompt);
  }

  return { element, show };
}

/** @type {(card: string, look: string, prefix?: string) => HTMLElement} */
function face(card, look, prefix = "") {
  const art = cardFace(card, { design: settings.get("cards"), slim: true });
  return el("span", { class: `face ${look}`, role: "img", "aria-label": prefix + cardName(card) }, art);
}

/** @type {(cards: string[]) => string[][]} A row for each suit, and more for a long one. */
function suitRows(cards) {
  return [...new Set(cards.map(suitOf))].flatMap((suit) => {
    const held = cards.filter((card) => suitOf(card) === suit);
    const rows = Math.ceil(held.length / LONGEST_ROW);
    const length = Math.ceil(held.length / rows);
    return Array.from({ length: rows }, (_, row) => held.slice(row * length, (row + 1) * length));
  });
}
