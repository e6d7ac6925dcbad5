/** The player's past games, each hand leading to its review. */

import { api } from "../../app/api.js";
import { LEVEL_NAMES, otherSide, sideOf } from "../../app/cards.js";
import { button } from "../../app/controls.js";
import { el } from "../../app/dom.js";
import { navigate } from "../../app/router.js";
import { panel, screenLayout } from "../../app/screen.js";
import { exportLink } from "../review/actions.js";
import { trumpLabel } from "../review/words.js";

/** @import { BySide, Level, Seat, Side, Suit, View } from "../../app/view.js" */

/**
 * @typedef {object} PastGame
 * @property {string} id Its table.
 * @property {View["mode"]} mode
 * @property {Level} level
 * @property {string | null} day A Daily's.
 * @property {string} played_at
 * @property {Seat} seat
 * @property {string[]} others The other people at the table.
 * @property {BySide} score
 * @property {Side | null} winner
 * @property {boolean} assisted
 * @property {boolean} may_travel
 * @property {{number: number, trump: Suit | null, tricks: BySide}[]} hands
 */

/** @param {HTMLElement} root */
export async function show(root) {
  /** @type {{games: PastGame[], next: string | null}} */
  let page = await api("GET", "/api/history");
  const list = el(
    "div",
    { class: "stack" },
    el("p", { class: "lead" }, "Choose a hand to review it."),
    page.games.map(gamePanel),
  );
  const more = button("Earlier games", async () => {
    page = await api("GET", `/api/history?before=${page.next}`);
    const panels = page.games.map(gamePanel);
    list.append(...panels);
    panels[0]?.querySelector("a")?.focus();
    more.hidden = page.next === null;
  });
  more.hidden = page.next === null;
  const nothingYet = panel(
    "Nothing here yet",
    el(
      "p",
      {},
      "Every hand that you finish is kept here, so that you can go over it with the coach, replay it or send it to a friend.",
    ),
  );
  const importing = button("Import a deal", () => navigate("/import"), { icon: "upload" });
  screenLayout(
    root,
    { title: "Past games" },
    page.games.length || page.next ? list : nothingYet,
    el("div", { class: "row ends" }, more, importing),
  );
}

/** @param {PastGame} game */
function gamePanel(game) {
  const us = sideOf(game.seat);
  const them = otherSide(us);
  const when = new Date(game.played_at).toLocaleString(undefined, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const outcome = game.winner === null ? "Unfinished" : game.winner === us ? "Won" : "Lost";
  const score = game.mode === "practice" ? "" : ` ${game.score[us]}–${game.score[them]}`;
  const tiles = game.hands.map(({ number, trump, tricks }) =>
    el(
      "a",
      { href: `#/review/${game.id}/${number}`, class: tricks[us] > tricks[them] ? "won" : "lost" },
      el("span", { class: "eyebrow" }, el("span", { class: "visually-hidden" }, "Review "), `Hand ${number}`),
      el("b", {}, `${tricks[us]}–${tricks[them]}`),
      trumpLabel(trump),
    ),
  );
  const heading = el(
    "div",
    { class: "about" },
    el("h2", {}, titleOf(game)),
    el("p", { class: "muted" }, when, game.assisted && " · assisted"),
  );
  return el(
    "section",
    { class: "panel" },
    el(
      "div",
      { class: "game-head" },
      heading,
      el("span", { class: `badge ${outcome.toLowerCase()}` }, outcome + score),
    ),
    el("div", { class: "hands" }, tiles),
    game.may_travel && exportLink("Export as PBN", game.id, game.hands[0].number, "game"),
  );
}

/** @param {PastGame} game */
function titleOf({ mode, level, day, others }) {
  if (day)
    return `Daily, ${new Date(day).toLocaleDateString(undefined, { dateStyle: "medium", timeZone: "UTC" })}`;
  if (mode === "practice") return "Practice hand";
  if (mode === "solo" || !others.length) return `Against ${LEVEL_NAMES[level]}`;
  return ["With ", ...others.flatMap((name, place) => [place ? ", " : "", el("bdi", {}, name)])];
}
