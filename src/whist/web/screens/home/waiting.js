/** The games that are waiting for the player, in words. */

import { icon } from "../../art/icons.js";
import { el } from "../../ui/dom.js";
import { otherSide, sideOf } from "../../words/cards.js";
import { shortDay } from "../../words/days.js";

/** @import { Waiting } from "../../client/types.js" */

/** @type {Record<Waiting["why"], {name: string, icon: string, words?: string}>} */
const KINDS = {
  drive: { name: "Your table", icon: "trophy", words: "Your hand in the drive" },
  friends: { name: "Friends’ table", icon: "friends", words: "Your friends are at the table" },
  rematch: { name: "Rematch", icon: "friends", words: "Your friends want a rematch" },
  daily: { name: "Daily", icon: "calendar" },
  solo: { name: "Your game", icon: "play" },
  practice: { name: "Practice hand", icon: "undo", words: "Your practice hand" },
  earlier_daily: { name: "Daily", icon: "calendar" },
  paused: { name: "Friends’ table", icon: "friends", words: "At your friends’ table" },
};

/** @type {(waiting: Waiting) => string} An earlier Daily has its date, so that it cannot pass for today's. */
const nameOf = ({ why, game }) =>
  why === "earlier_daily" && game.daily ? `Daily of ${shortDay(game.daily.day)}` : KINDS[why].name;

/** @param {Waiting} waiting */
export function progress(waiting) {
  const { why, game, needs_server } = waiting;
  const [name, { words }] = [nameOf(waiting), KINDS[why]];
  if (needs_server) return `${name} is waiting for the server`;
  if (game.origin === "lesson") return "Your lesson’s hand";
  if (words) return words;
  if (game.status === "game_over") return "The rubber goes on";
  const ours = sideOf(game.seat ?? "S");
  const standing = `Hand ${game.hand_number} · Us ${game.score[ours]}, them ${game.score[otherSide(ours)]}`;
  return game.daily ? `${name} · ${standing}` : standing;
}

/** @param {Waiting} waiting */
export function waitingLink(waiting) {
  const kind = KINDS[waiting.why];
  const link = { class: "button quiet", href: `#/game/${waiting.game.id}`, title: progress(waiting) };
  return el(
    "a",
    link,
    icon(waiting.needs_server ? "offline" : kind.icon),
    waiting.needs_server ? `${nameOf(waiting)} (needs the server)` : nameOf(waiting),
  );
}

/** @param {string} id A friends' table at which the player has no seat. */
export const watchingLink = (id) =>
  el("a", { class: "button quiet", href: `#/lobby/${id}` }, icon("eye"), "Friends’ table (watching)");

/** @param {{id: string, name: string}} drive */
export const driveLink = ({ id, name }) =>
  el("a", { class: "button quiet", href: `#/drive/${id}` }, icon("trophy"), el("bdi", {}, name));
