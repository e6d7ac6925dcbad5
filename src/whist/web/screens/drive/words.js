/** Where a drive has got to, in words. */

import { SEAT_NAMES, SEATS, SUIT_NAMES } from "../../words/cards.js";
import { capitalised, counted, listed, plural } from "../../words/phrases.js";

/** @import { Drive } from "../../client/types.js" */

/** @type {(drive: Drive) => string} */
export const roundWords = ({ round, rounds }) => `Round ${round} of ${rounds}`;

/** @type {(drive: Drive) => number[]} The hands of this round. */
export function handsNow({ round, hands, hands_a_round }) {
  const first = (round - 1) * hands_a_round + 1;
  return Array.from({ length: Math.min(hands_a_round, hands - first + 1) }, (_, step) => first + step);
}

/** @type {(drive: Drive, hand: number) => string} */
export function trumpWords({ trumps, suits }, hand) {
  const suit = suits[hand - 1];
  return suit ? capitalised(SUIT_NAMES[suit]) : trumps === "last_card" ? "Last card" : "No trumps";
}

/** @type {(drive: Drive, score: number) => string} */
export function scoreWords({ duplicate }, score) {
  if (!duplicate) return String(score).replace(".5", "½");
  return `${score > 0 ? "+" : score < 0 ? "−" : ""}${Math.abs(score).toFixed(2)}`;
}

/** @param {number} players */
export function tablesWords(players) {
  const spare = players % 4 ? `, and ${players % 4} will sit out in turn` : "";
  return `${counted(Math.floor(players / 4), "table")}${spare}`;
}

/** @param {Drive} drive Empty where nobody has had to sit out. */
export const restWords = ({ sitting_out, standings, duplicate }) =>
  !duplicate && (sitting_out.length || standings.some(({ score, tricks }) => score !== tricks))
    ? "Sitting out scores 6½ a hand, which is half of the 13 tricks. That is added to Tricks to make Score."
    : "";

/** @type {(before: Drive, after: Drive) => string[]} Who has lost a seat in this round, and who has gained one. */
export function restChangeWords(before, after) {
  if (before.round !== after.round) return [];
  const seated = after.tables.flatMap(({ cards }) => cards);
  const out = after.sitting_out.filter((card) => !before.sitting_out.includes(card));
  const back = before.sitting_out.filter((card) => seated.includes(card));
  /** @type {(label: string, cards: number[]) => string[]} */
  const sentence = (label, cards) =>
    cards.length ? [`${label} ${listed(cards.map((card) => nameNow(after, card)))}.`] : [];
  return [...sentence("Now sitting out:", out), ...sentence("No longer sitting out:", back)];
}

/** @type {(ns: number) => string} North and South's tricks, then East and West's. */
export const tricksWords = (ns) => `${ns}–${13 - ns}`;

/** @type {(drive: Drive, hand: number) => number} */
export const roundOf = ({ hands_a_round }, hand) => Math.ceil(hand / hands_a_round);

/** @type {(drive: Drive, card: number) => string} Who has a card in this hand, though another may take it next. */
export const nameNow = ({ names_now }, card) => names_now[card] ?? "";

/** @param {Drive} drive */
export const keepsScore = ({ real_cards, you }) => real_cards && (you?.organises || you?.role === "scorer");

/** @param {Drive} drive The players before the start, in the order of their movement cards. */
export function joinedNames({ real_cards, names, people }) {
  const joined = people.filter(({ card }) => card !== null).sort((a, b) => Number(a.card) - Number(b.card));
  return real_cards ? names : joined.map(({ name }) => name);
}

/** @param {Drive} drive */
export const dateWords = ({ date }) => new Date(date).toLocaleDateString(undefined, { dateStyle: "full" });

/** @param {Drive} drive */
export function lowestWords({ standings }) {
  const names = standings.filter(({ lowest }) => lowest).map(({ name }) => name);
  return names.length && names.length <= 4 ? `Lowest score: ${listed(names)}.` : "";
}

/** @param {Drive} drive */
export function busyWords({ tables }) {
  const busy = tables.filter(({ hand }) => hand).map(({ number }) => String(number));
  return busy.length > 4 ? `${busy.length} tables` : `${plural(busy.length, "table")} ${listed(busy)}`;
}

/** @param {Drive} drive */
export function winnerWords({ standings, movement }) {
  if (!standings.some(({ tricks }) => tricks)) return "Ended before a hand was finished";
  const winners = standings.filter(({ place }) => place === 1).map(({ name }) => name);
  if (!winners.length) return "The drive is over";
  if (movement === "partners" && winners.length === 2) return `${listed(winners)} win`;
  if (winners.length > 4) return `${winners.length} people share first place`;
  return `${listed(winners)} ${winners.length === 1 ? "wins" : "share first place"}`;
}

/** @param {Drive} drive */
export function seatWords(drive) {
  const { you, tables } = drive;
  if (!you?.table || !you.seat) return "";
  const partner = tables[you.table - 1].cards[(SEATS.indexOf(you.seat) + 2) % 4];
  return `You sit ${SEAT_NAMES[you.seat]}. Your partner is ${nameNow(drive, partner)}.`;
}
