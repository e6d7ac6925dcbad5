/** The player's past games, each hand leading to its review. */

import { api } from "../../client/api.js";
import { hasServer } from "../../client/edition.js";
import { trumpLabel } from "../../ui/chips.js";
import { button } from "../../ui/controls.js";
import { el } from "../../ui/dom.js";
import { exportButton } from "../../ui/hands.js";
import { navigate, remember } from "../../ui/navigation.js";
import { partialRecordNote } from "../../ui/partial-record.js";
import { panel, screenLayout } from "../../ui/screen.js";
import { LEVEL_NAMES, otherSide, sideOf } from "../../words/cards.js";
import { dateAndTimeOf, formatDay } from "../../words/days.js";

/** @import { PastGame } from "../../client/types.js" */

const PRACTICE_TITLES = {
  link: "A friend’s challenge",
  retry: "A second try",
  replay: "A deal replayed",
  lesson: "A lesson’s hand",
  import: "An imported deal",
  board: "From the analysis board",
};

/**
 * @param {HTMLElement} root
 * @param {Record<string, string>} _params
 * @param {AbortSignal} left
 */
export async function show(root, _params, left) {
  let page = await api.history();
  const games = [...page.games];
  // After Back, list as many games as before, so that the player's place is among them.
  while (page.next !== null && games.length < (history.state?.gamesListed ?? 0)) {
    page = await api.history(page.next);
    games.push(...page.games);
  }
  const list = el(
    "div",
    { class: "stack" },
    el("p", { class: "lead" }, "Choose a hand to review it."),
    games.map(gamePanel),
  );
  const more = button("Earlier games", async () => {
    page = await api.history(page.next);
    if (left.aborted) return;
    remember({ gamesListed: games.push(...page.games) });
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
      `Every hand that you finish is kept here, so that you can go over it with the coach${hasServer ? ", replay it or send it to a friend" : " or replay it"}.`,
    ),
  );
  const importing = button("Import a deal", () => navigate("/import"), { icon: "upload" });
  const board = button("Analysis board", () => navigate("/board"), { icon: "hint" });
  screenLayout(
    root,
    { title: "Past games" },
    el("div", { class: "row ways-in" }, board, importing),
    partialRecordNote(page),
    games.length ? list : nothingYet,
    el("div", { class: "row" }, more),
  );
}

/** @param {PastGame} game */
function gamePanel(game) {
  const us = sideOf(game.seat);
  const them = otherSide(us);
  const outcome = game.winner === null ? "Unfinished" : game.winner === us ? "Won" : "Lost";
  const score = game.mode === "drive" ? "" : ` ${game.score[us]}–${game.score[them]}`;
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
    el("p", { class: "muted" }, dateAndTimeOf(game.played_at), game.assisted && " · assisted"),
  );
  return el(
    "section",
    { class: "panel" },
    el(
      "div",
      { class: "game-head" },
      heading,
      game.mode !== "practice" && el("span", { class: `badge ${outcome.toLowerCase()}` }, outcome + score),
    ),
    el("div", { class: "hands" }, tiles),
    game.can_share && exportButton("Export as PBN", game.id, game.hands[0].number, "game"),
  );
}

/** @param {PastGame} game */
function titleOf({ mode, origin, level, day, others }) {
  if (day) return `${origin ? "Daily replayed" : "Daily"}, ${formatDay(day, { dateStyle: "medium" })}`;
  if (mode === "practice") return origin ? PRACTICE_TITLES[origin] : "Practice hand";
  if (mode === "drive") return "A hand of a drive";
  if (!others.length) return `Against ${LEVEL_NAMES[level]}`;
  return ["With ", ...others.flatMap((name, place) => [place ? ", " : "", el("bdi", {}, name)])];
}
