/** A month of Dailies. It is one tab stop, and the arrow keys move among its days. */

import { hasServer } from "../../client/edition.js";
import { iconButton } from "../../ui/controls.js";
import { el, fill, uniqueId } from "../../ui/dom.js";
import { addDays, dayName, formatDay, weekday } from "../../words/days.js";

/** @import { Mark, Today } from "../../client/types.js" */

/** @type {Record<Mark, string>} */
const MARKS = {
  won: "Won",
  lost: "Lost",
  begun: "Unfinished",
  unranked: hasServer ? "Unranked" : "Played later",
};
/** @type {Record<string, number>} */
const STEPS = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -7, ArrowDown: 7 };

/** @type {(day: string) => string} */
const firstOfMonth = (day) => `${day.slice(0, 8)}01`;

/**
 * @param {Today} today
 * @param {string} shown The day that the screen is about.
 */
export function calendar(today, shown) {
  let cursor = shown;
  const title = el("h2", { id: uniqueId(), "aria-live": "polite" });
  const earlier = iconButton("Earlier month", "back", () => moveTo(addDays(firstOfMonth(cursor), -1)));
  const later = iconButton("Later month", "forward", () =>
    moveTo(firstOfMonth(addDays(firstOfMonth(cursor), 31))),
  );
  const grid = el("table", { class: "calendar", "aria-labelledby": title.id, onkeydown: step });

  /** @param {string} day */
  function moveTo(day) {
    if (day < today.first_day || day > today.day) return;
    cursor = day;
    const first = firstOfMonth(day);
    const name = formatDay(first, { month: "long", year: "numeric" });
    if (title.textContent !== name) fill(title, name);
    earlier.setAttribute("aria-disabled", String(first <= today.first_day));
    later.setAttribute("aria-disabled", String(first === firstOfMonth(today.day)));
    const weeks = weeksOf(first);
    const rows = weeks.map((week) => el("tr", {}, week.map(cell)));
    fill(grid, el("thead", {}, el("tr", {}, weeks[0].map(weekdayHeading))), el("tbody", {}, rows));
  }

  /** @param {string} day */
  function cell(day) {
    if (firstOfMonth(day) !== firstOfMonth(cursor)) return el("td");
    const number = Number(day.slice(8));
    if (day > today.day) return el("td", {}, el("span", {}, number));
    const mark = today.calendar[day];
    const link = {
      href: day === today.day ? "#/daily" : `#/daily/${day}`,
      class: mark && `mark-${mark}`,
      tabindex: day === cursor ? 0 : -1,
      "data-day": day,
      "aria-current": day === shown ? "page" : null,
      "aria-label": [dayName(day), day === today.day && "today", MARKS[mark]].filter(Boolean).join(", "),
    };
    return el("td", {}, el("a", link, number));
  }

  /** @param {KeyboardEvent} event */
  function step(event) {
    const from = event.target instanceof HTMLElement && event.target.dataset.day;
    if (!from || !(event.key in STEPS) || event.altKey) return;
    event.preventDefault();
    moveTo(addDays(from, STEPS[event.key]));
    const reached = grid.querySelector(`[data-day="${cursor}"]`);
    if (reached instanceof HTMLElement) reached.focus();
  }

  moveTo(shown);
  const key = Object.entries(MARKS).map(([mark, word]) => el("span", { class: `mark-${mark}` }, word));
  return el(
    "section",
    { class: "panel" },
    el("div", { class: "calendar-head" }, earlier, title, later),
    grid,
    el("p", { class: "chart-key calendar-key", "aria-hidden": true }, key),
    el("p", { class: "muted" }, `Pick an earlier day to play its deals${hasServer ? ", unranked" : ""}.`),
  );
}

/**
 * The whole weeks, Monday first, that cover a month.
 * @param {string} first
 */
function weeksOf(first) {
  const mondays = Array.from({ length: 6 }, (_, week) => addDays(first, 7 * week - weekday(first)));
  return mondays
    .filter((monday) => firstOfMonth(monday) <= first)
    .map((monday) => Array.from({ length: 7 }, (_, day) => addDays(monday, day)));
}

/** @param {string} day */
function weekdayHeading(day) {
  const attributes = { scope: "col", abbr: formatDay(day, { weekday: "long" }) };
  return el("th", attributes, formatDay(day, { weekday: "narrow" }));
}
