/** The table, with every known card face up. */

import { cardBack, cardFace } from "../../art/cards.js";
import { cardChip, trumpLabel } from "../../ui/chips.js";
import { el, refill } from "../../ui/dom.js";
import { settings } from "../../ui/settings.js";
import {
  cardName,
  placeFrom,
  SEAT_NAMES,
  SEATS,
  seatAfter,
  sideOf,
  sortHand,
  suitOf,
} from "../../words/cards.js";
import { tally, trickAt, turnAt } from "./steps.js";

/** @import { CheckedPosition, Seat } from "../../client/types.js" */
/** @import { Position } from "../../ui/positions.js" */

/**
 * @typedef {object} Scene
 * @property {Position} position
 * @property {CheckedPosition} checked
 * @property {number} step How many cards have been played.
 * @property {Partial<Record<Seat, string>>} [names] By default the reader is "You", and the others have none.
 * @property {boolean} [hidesOthers] Whether only the reader's cards are face up.
 * @property {string | null} [better] A card to mark as the coach's choice.
 * @property {string} [real] A card to mark as the one that was really played next.
 * @property {(card: string) => void} [onPlay] Makes a button of each card that can be played.
 */

/** A longer row would reach the ends of North's and South's thirteen cards. */
const LONGEST_ROW = 5;

export function table() {
  const element = el("div", { class: "board" });
  let shownStep = Infinity;

  /** @param {Scene} scene */
  function show(scene) {
    const { position, checked, step, names = { [position.seat]: "You" } } = scene;
    const facts = el(
      "p",
      { class: "board-facts" },
      position.trump === undefined ? el("i") : trumps(position.trump, position.turned),
      el("span", {}, tally(checked, step, position.seat, names[position.seat] === "You")),
    );
    const hands = SEATS.map((seat) => holding(scene, seat, names[seat]));
    refill(element, hands, trickOnTable(scene, shownStep), facts);
    shownStep = step;
  }

  return { element, show };
}

/** @type {(trump: import("../../client/types.js").Suit | null, turned: string | null) => HTMLElement} */
const trumps = (trump, turned) =>
  turned ? el("span", { title: "The turned card" }, cardChip(turned), "trumps") : trumpLabel(trump);

/** @type {(scene: Scene, seat: Seat, name?: string) => HTMLElement} */
function holding({ position, checked, step, hidesOthers, better, real, onPlay }, seat, name) {
  const gone = checked.tricks.flatMap((trick) => trick.cards).slice(0, step);
  const dealt = sortHand(checked.dealt[seat], settings.get("sortOrder"));
  const known = dealt.filter((card) => !gone.includes(card));
  const held = hidesOthers && seat !== position.seat ? [] : known;
  const backs = Array.from({ length: 13 - dealt.length + known.length - held.length }, back);
  const playable = onPlay ? checked.playable[step] : [];

  /** @param {string} card */
  function inHand(card) {
    const look = [card === better && "better", card === real && "real"].filter(Boolean).join(" ");
    const label = cardName(card) + (card === real ? ", the card really played" : "");
    return face(card, look, label, playable.includes(card) ? () => onPlay?.(card) : undefined);
  }

  const isAcross = sideOf(seat) === sideOf(position.seat);
  const rows = isAcross
    ? [[...held.map(inHand), ...backs]]
    : [...suitRows(held).map((row) => row.map(inHand)), ...evenRows(backs)];
  const isOnTurn = position.dealer && seat === turnAt(checked, step);
  return el(
    "div",
    {
      class: `holding ${placeFrom(position.seat, seat)}`,
      role: "group",
      "aria-label": `${SEAT_NAMES[seat]}’s cards`,
    },
    el(
      "p",
      { class: isOnTurn ? "plate on-turn" : "plate" },
      el("b", {}, SEAT_NAMES[seat]),
      name && name !== SEAT_NAMES[seat] && el("bdi", {}, name),
      seat === position.dealer &&
        el("span", { class: "dealer", role: "img", "aria-label": "dealer", title: "Dealer" }, "D"),
    ),
    el(
      "div",
      { class: "rows" },
      rows.map((row) => el("div", { class: "fan" }, row)),
    ),
    backs.length > 0 && el("span", { class: "visually-hidden" }, `${backs.length} face down`),
  );
}

/** @type {(scene: Scene, shownStep: number) => HTMLElement} */
function trickOnTable({ position, checked, step }, shownStep) {
  const { leader, cards, winner } = checked.tricks[trickAt(step)];
  const count = step - 4 * trickAt(step);
  const faces = cards.slice(0, count).map((card, turn) => {
    const player = seatAfter(leader, turn);
    const look = [
      placeFrom(position.seat, player),
      step - count + turn >= shownStep && "arriving",
      count === 4 && player === winner && "winning",
    ];
    return face(card, look.filter(Boolean).join(" "), `${SEAT_NAMES[player]}: ${cardName(card)}`);
  });
  const prompt = !count && position.dealer && el("p", {}, `${SEAT_NAMES[leader]} to lead`);
  return el("div", { class: "middle", role: "group", "aria-label": "On the table" }, faces, prompt);
}

/** @type {(card: string, look: string, label: string, onclick?: () => void) => HTMLElement} */
function face(card, look, label, onclick) {
  const art = cardFace(card, { design: settings.get("cards"), slim: true });
  const attributes = { class: `face ${look}`, "aria-label": label };
  return onclick
    ? el("button", { ...attributes, type: "button", onclick }, art)
    : el("span", { ...attributes, role: "img" }, art);
}

const back = () => el("span", { class: "face down" }, cardBack(settings.get("deck"), { slim: true }));

/** @type {(cards: string[]) => string[][]} A row for each suit, and more for a long one. */
const suitRows = (cards) =>
  [...new Set(cards.map(suitOf))].flatMap((suit) => evenRows(cards.filter((card) => suitOf(card) === suit)));

/** @type {<Item>(items: Item[]) => Item[][]} */
function evenRows(items) {
  const rows = Math.ceil(items.length / LONGEST_ROW);
  const length = Math.ceil(items.length / rows);
  return Array.from({ length: rows }, (_, row) => items.slice(row * length, (row + 1) * length));
}
