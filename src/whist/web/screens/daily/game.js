/** The main panel: an invitation to a day's deals, or how the player's game at them stands. */

import { cardBack } from "../../art/cards.js";
import { icon } from "../../art/icons.js";
import { hasServer } from "../../client/edition.js";
import { button } from "../../ui/controls.js";
import { el } from "../../ui/dom.js";
import { newGame } from "../../ui/games.js";
import { navigate } from "../../ui/navigation.js";
import { settings } from "../../ui/settings.js";
import { shareText } from "../../ui/share.js";
import { dayName, formatDay } from "../../words/days.js";
import { handsPanel } from "./hands.js";
import { resultSummary, shareWords } from "./result.js";

/** @import { DailyGame, Placing, Today } from "../../client/types.js" */

/**
 * @param {Today} today
 * @param {string} day
 * @param {DailyGame | null} game
 */
export function gamePanels(today, day, game) {
  const main = game?.placing ? finished(today, day, game, game.placing) : invitation(today, day, game);
  return [main, game?.hands.length ? handsPanel(game) : null];
}

/** @type {(today: Today, day: string, game: DailyGame | null) => HTMLElement} */
function invitation(today, day, game) {
  const isToday = day === today.day;
  const start = game
    ? button("Continue the Daily", () => navigate(`/game/${game.id}`), { kind: "primary", icon: "play" })
    : button(
        isToday ? "Play today’s Daily" : hasServer ? "Play unranked" : "Play this day",
        () => play(isToday ? undefined : day),
        {
          kind: "primary",
          icon: "play",
        },
      );
  const terms = [
    ["friends", `Everyone gets the same cards${hasServer ? " and the same replies" : ""}`],
    ["cpu", "A game to 5, with Hard in the other three seats"],
    (game?.ranked ?? isToday)
      ? ["trophy", `One ${hasServer ? "ranked " : ""}attempt, with no hints or undo`]
      : [
          "history",
          `This day is over, so the game ${hasServer ? "is unranked" : "adds nothing to your streak"}`,
        ],
  ];
  return el(
    "section",
    { class: "panel daily-invitation" },
    leaf(day),
    el("h2", {}, dayName(day)),
    game && el("p", { class: "badge" }, `You are on hand ${game.hands.length + 1}`),
    start,
    el(
      "ul",
      {},
      terms.map(([name, words]) => el("li", {}, icon(name), words)),
    ),
  );
}

/** @type {(today: Today, day: string, game: DailyGame, placing: Placing) => HTMLElement} */
function finished(today, day, game, placing) {
  const streak = day === today.day ? today.streak : 0;
  const share = () =>
    shareText(shareWords({ day, game, placing, streak }), "Result copied. It spoils nothing.");
  const actions = [
    button("Share", share, { kind: "primary", icon: "share" }),
    hasServer && button("Leaderboard", () => navigate(`/leaderboards?day=${day}`), { icon: "trophy" }),
    day !== today.day && button("Play again", () => play(day), { icon: "play" }),
  ];
  return el(
    "section",
    { class: "panel daily-result" },
    el("p", { class: "eyebrow" }, dayName(day)),
    resultSummary(game, placing),
    el("div", { class: "row" }, actions),
  );
}

/** @param {string} [day] Without one, the server decides which day it is. */
async function play(day) {
  navigate(`/game/${(await newGame("daily", { day })).id}`);
}

/**
 * The picture of the date: a desk calendar's page on a fan of cards.
 * @param {string} day
 */
function leaf(day) {
  const backs = [-2, 2, -1, 1].map((place) =>
    el("div", { style: { "--place": place } }, cardBack(settings.get("deck"))),
  );
  const date = el(
    "div",
    { class: "daily-leaf" },
    el("span", {}, formatDay(day, { month: "short" })),
    el("strong", {}, Number(day.slice(8))),
  );
  return el("div", { class: "daily-fan", "aria-hidden": true }, backs, date);
}
