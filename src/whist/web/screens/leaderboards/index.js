/** The leaderboards: a day, a week and all time. */

import { icon } from "../../art/icons.js";
import { api } from "../../client/api.js";
import { ApiError } from "../../client/errors.js";
import { untilAnswered } from "../../shell/connection.js";
import { announce } from "../../ui/announce.js";
import { button, choices, iconButton } from "../../ui/controls.js";
import { el, fill } from "../../ui/dom.js";
import { countdown } from "../../ui/midnight.js";
import { navigate } from "../../ui/navigation.js";
import { panel, screenLayout } from "../../ui/screen.js";
import { addDays, dayName, shortDay, weekday } from "../../words/days.js";
import { counted, ordinal } from "../../words/phrases.js";
import { boardTable } from "./board.js";

/** @import { Board, Today } from "../../client/types.js" */
/** @typedef {"daily" | "weekly" | "all-time"} Span */

/** @type {[Span, string][]} */
const SPANS = [
  ["daily", "Day"],
  ["weekly", "Week"],
  ["all-time", "All time"],
];

const RULES = [
  "A day ranks by win, then by the margin with scores capped at 5, then by fewer hands for a winner and more for a loser, then by tricks a hand. Equal results share a rank.",
  "A week, Monday to Sunday, and all time add up points. Each Daily earns 100, less the percentage of that day’s field that finished ahead of you. Today’s points move until everyone has played.",
  "Easy, Medium and Hard are yardsticks: CPU players in your seat, with your cards. They take no rank from anyone, but they are part of the field for points. So first place earns 100 only if no yardstick did better.",
];
const CIRCLE_RULE = "Here the field is the members of this circle.";

/**
 * @param {HTMLElement} root
 * @param {Record<string, string>} params
 * @param {AbortSignal} left
 */
export async function show(root, params, left) {
  const actions = iconButton("Profile", "person", () => navigate("/profile"));
  const column = screenLayout(root, { title: "Leaderboards", actions });
  const circle = params.circle ? await api.circle(params.circle).view() : null;
  let today = await api.today();
  let span = SPANS.find(([name]) => name === params.board)?.[0] ?? "daily";
  let day = params.day ?? today.day;
  /** @type {Set<string>} The days whose scores the player has asked to see. */
  const spoiled = new Set();
  let requests = 0;

  const heading = el("h2");
  const standing = el("p", { class: "muted" });
  const content = el("div", { class: "stack" });
  const earlier = iconButton("Earlier", "back", () => step(-1));
  const later = iconButton("Later", "forward", () => step(1));

  /** @type {(direction: number) => string | null} The nearest day of the next board, if there is one. */
  function neighbour(direction) {
    const inWeek = direction < 0 ? -weekday(day) - 1 : 7 - weekday(day);
    const next = addDays(day, span === "weekly" ? inWeek : direction);
    return next < today.first_day || next > today.day ? null : next;
  }

  /** @param {number} direction */
  function step(direction) {
    const next = neighbour(direction);
    if (next) change(span, next);
  }

  /** @type {(newSpan: Span, newDay: string) => Promise<void>} */
  async function change(newSpan, newDay) {
    [span, day] = [newSpan, newDay];
    history.replaceState(
      history.state,
      "",
      `#/leaderboards?board=${span}&day=${day}${circle ? `&circle=${circle.id}` : ""}`,
    );
    try {
      if (await draw()) announce(`${heading.textContent}. ${standing.textContent}`);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      fill(heading, title(span, day, today.day));
      fill(standing);
      const retry = button("Try again", () => change(span, day));
      fill(content, el("div", { class: "board-notice" }, el("p", { role: "alert" }, error.message), retry));
    }
  }

  /** Fetch and draw the board. Returns false, without drawing, if another board was requested meanwhile. */
  async function draw() {
    const request = ++requests;
    const board = await api.leaderboard(span, day, spoiled.has(day), circle?.id);
    if (request !== requests || left.aborted) return false;
    const name = title(span, day, today.day);
    const players = counted(board.players, "player");
    fill(heading, name);
    fill(standing, board.you ? `You are ${ordinal(board.you.rank)} of ${players}` : players);
    earlier.hidden = later.hidden = span === "all-time";
    earlier.setAttribute("aria-disabled", String(!neighbour(-1)));
    later.setAttribute("aria-disabled", String(!neighbour(1)));
    const hasRows = board.entries.length + board.yardsticks.length > 0;
    const isMeasured = circle || !board.players || board.yardsticks.length > 0;
    fill(
      content,
      notice(board, span === "daily" ? day : today.day, today, showScores),
      hasRows && boardTable(board, name),
      !isMeasured && el("p", { class: "muted" }, "The yardsticks are still playing."),
    );
    return true;
  }

  async function showScores() {
    spoiled.add(day);
    await change(span, day);
    earlier.focus();
  }

  /** At midnight the same board stays on screen, but is no longer labelled as today's. */
  async function noticeMidnight() {
    const now = await untilAnswered(api.today, left).catch(() => today);
    const hasTurned = now.day !== today.day;
    if (now === today || left.aborted) return;
    today = now;
    clock.set(today.seconds_left);
    if (hasTurned) change(span, day);
  }

  await draw();
  const clock = countdown(noticeMidnight, left);
  clock.set(today.seconds_left);
  // Timers stop while a device sleeps, so check the day on waking.
  document.addEventListener("visibilitychange", () => document.hidden || noticeMidnight(), { signal: left });
  const tabs = choices({ label: "Board", options: SPANS, value: span, onChange: (to) => change(to, day) });
  const head = el("div", { class: "board-head" }, earlier, el("div", {}, heading, standing), later);
  const rules = (circle ? [...RULES.slice(0, -1), CIRCLE_RULE] : RULES).map((rule) =>
    el("p", { class: "muted" }, rule),
  );
  fill(
    column,
    circle && el("h2", {}, el("bdi", {}, circle.name)),
    tabs.element,
    el("section", { class: "panel" }, head, content),
    panel("How it is ranked", rules),
  );
}

/** @type {(span: Span, day: string, today: string) => string} */
function title(span, day, today) {
  if (span === "all-time") return "All time";
  if (span === "daily")
    return day === today ? "Today" : day === addDays(today, -1) ? "Yesterday" : dayName(day);
  const monday = addDays(day, -weekday(day));
  const sunday = addDays(monday, 6);
  return today <= sunday ? "This week" : `${shortDay(monday)} – ${shortDay(sunday)}`;
}

/**
 * Why a board is empty or has no scores, with buttons to play or to show the scores.
 * @type {(board: Board, day: string, today: Today, showScores: () => unknown) => HTMLElement | null}
 */
function notice(board, day, today, showScores) {
  const isVeiled = (board.entries[0] ?? board.yardsticks[0])?.score === null;
  if (board.players && !isVeiled) return null;
  const words = board.players
    ? "Scores would hint at the cards, so they show once you have finished this Daily."
    : `Nobody has a ranked result here${day === today.day ? " yet" : ""}.`;
  const actions = [
    button("Go to the Daily", () => navigate(`/daily/${day}`), { kind: "primary" }),
    isVeiled && day < today.day && !today.calendar[day] && button("Show scores anyway", showScores),
  ];
  const picture = icon(board.players ? "eye" : "trophy");
  return el(
    "div",
    { class: "board-notice" },
    picture,
    el("p", {}, words),
    el("div", { class: "row" }, actions),
  );
}
