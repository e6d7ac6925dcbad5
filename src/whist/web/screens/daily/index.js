/** The Daily: a day's game or its result, the streak, the countdown and the calendar. */

import { icon } from "../../art/icons.js";
import { api } from "../../client/api.js";
import { hasServer } from "../../client/edition.js";
import { onReachable } from "../../client/reachable.js";
import { choices, iconButton } from "../../ui/controls.js";
import { el, fill, refill } from "../../ui/dom.js";
import { figures } from "../../ui/figures.js";
import { countdown } from "../../ui/midnight.js";
import { navigate } from "../../ui/navigation.js";
import { screenLayout } from "../../ui/screen.js";
import { addDays } from "../../words/days.js";
import { calendar } from "./calendar.js";
import { gamePanels } from "./game.js";

/** @import { DailyGame, DailyGames, Today } from "../../client/types.js" */

const POLL_MS = 3000;
const YARDSTICKS = hasServer ? 3 : 0;

/**
 * @param {HTMLElement} root
 * @param {Record<string, string>} params
 * @param {AbortSignal} left
 */
export async function show(root, params, left) {
  const actions = hasServer && iconButton("Leaderboards", "chart", () => navigate("/leaderboards"));
  const column = screenLayout(root, { title: "Daily", wide: true, actions });
  let { today, games } = await load(params.day);
  let showsReplay = true;
  const clock = countdown(refresh, left);
  const [notice, switcher, game, side] = Array.from({ length: 4 }, () => el("div", { class: "stack" }));

  function drawGame() {
    const replay = showsReplay ? games.replay : null;
    refill(game, gamePanels(today, games.day, replay ?? games.first));
  }

  function drawDay() {
    fill(notice, ...reminders(today, games.day));
    fill(side, streakPanel(today, clock.element), calendar(today, games.day));
  }

  /** Fetch again, since CPU results arrive, more people finish, and the day changes. */
  async function refresh() {
    const fresh = await load(params.day).catch(() => null);
    if (!fresh || left.aborted) return;
    const hasTurned = fresh.today.day !== today.day;
    const hasChanged = JSON.stringify(fresh.games) !== JSON.stringify(games);
    const hasNewMarks = JSON.stringify(fresh.today.calendar) !== JSON.stringify(today.calendar);
    ({ today, games } = fresh);
    clock.set(today.seconds_left);
    if (hasTurned || hasChanged) drawGame();
    if (hasTurned || hasNewMarks) drawDay();
  }

  /** @param {boolean} replay */
  function onChange(replay) {
    showsReplay = replay;
    drawGame();
  }

  if (games.replay) {
    /** @type {[boolean, string][]} */
    const options = [
      [false, "First game"],
      [true, "Latest replay"],
    ];
    fill(switcher, choices({ label: "Game", options, value: true, onChange }).element);
  }
  clock.set(today.seconds_left);
  drawGame();
  drawDay();
  fill(
    column,
    el("div", { class: "two-columns" }, el("div", { class: "stack" }, notice, switcher, game), side),
  );

  // Timers stop while a device sleeps, so refresh on waking.
  document.addEventListener("visibilitychange", () => document.hidden || refresh(), { signal: left });
  onReachable(refresh, left);
  const poll = setInterval(() => [games.first, games.replay].some(awaitsYardsticks) && refresh(), POLL_MS);
  return () => clearInterval(poll);
}

/**
 * @param {string | undefined} day
 * @returns {Promise<{today: Today, games: DailyGames}>}
 */
async function load(day) {
  const today = await api.today();
  return { today, games: await api.dailyGames(day ?? today.day) };
}

/** @param {DailyGame | null} game */
function awaitsYardsticks(game) {
  if (!game || document.hidden) return false;
  return (
    game.hands.some((hand) => hand.par === null) ||
    (game.placing?.yardsticks.length ?? YARDSTICKS) < YARDSTICKS
  );
}

/**
 * Links to the games that a player looking at `shown` might otherwise miss.
 * @type {(today: Today, shown: string) => HTMLElement[]}
 */
function reminders(today, shown) {
  const yesterday = addDays(today.day, -1);
  /** @type {(href: string, words: string) => HTMLElement} */
  const link = (href, words) => el("a", { class: "daily-reminder", href }, words, icon("forward"));
  if (shown === today.day) {
    const isOwed = today.calendar[yesterday] === "begun";
    return isOwed ? [link(`#/daily/${yesterday}`, "Yesterday’s game is waiting to be finished")] : [];
  }
  return today.day in today.calendar ? [] : [link("#/daily", "Today’s Daily is ready to play")];
}

/** @type {(today: Today, timer: HTMLElement) => HTMLElement} */
function streakPanel(today, timer) {
  const midnight = `The day turns at midnight (${today.zone.replaceAll("_", " ")}).`;
  return el(
    "section",
    { class: "panel daily-streak", "aria-label": "Your streak" },
    figures(
      ["Day streak", [icon("flame"), ` ${today.streak}`]],
      ["Best", today.best_streak],
      ["Next Daily", timer],
    ),
    el("p", { class: "muted" }, `Won or lost, a finished Daily extends your streak. ${midnight}`),
  );
}
