/** The player's playing rating, and their statistics for all time and for their session. */

import { api } from "../../client/api.js";
import { hasServer } from "../../client/edition.js";
import { button, choices, iconButton, labelled, toggle } from "../../ui/controls.js";
import { confirm } from "../../ui/dialog.js";
import { el, fill } from "../../ui/dom.js";
import { figures } from "../../ui/figures.js";
import { navigate } from "../../ui/navigation.js";
import { partialRecordNote } from "../../ui/partial-record.js";
import { panel, screenLayout } from "../../ui/screen.js";
import { toast } from "../../ui/toast.js";
import { LEVEL_NAMES } from "../../words/cards.js";
import { dateAndTimeOf } from "../../words/days.js";
import { counted } from "../../words/phrases.js";
import { formChart, luckGauge, percent, winRing } from "./charts.js";
import { ratingPanel } from "./rating.js";

/** @import { Luck, Totals } from "../../client/types.js" */

const KINDS = Object.entries({
  ...LEVEL_NAMES,
  daily: "Daily",
  ...(hasServer && { friends: "Friends" }),
  assisted: "Assisted",
});
const LUCK = Object.entries({ trumps: "Trumps", high_cards: "High cards, jack to ace", aces: "Aces" });

/** @type {["all_time" | "session", string][]} */
const PERIODS = [
  ["all_time", "All time"],
  ["session", "Session"],
];

/**
 * @param {HTMLElement} root
 * @param {unknown} _params
 * @param {AbortSignal} left
 */
export async function show(root, _params, left) {
  const actions = hasServer && iconButton("Profile", "person", () => navigate("/profile"));
  const column = screenLayout(root, { title: "Statistics", wide: true, actions });
  let [statistics, rating] = await Promise.all([api.statistics(), api.rating({ judge: false })]);
  let [[period]] = PERIODS;
  let withHelp = true;

  const [summary, form, split, luck] = Array.from({ length: 4 }, () => el("div", { class: "stack" }));
  const since = el("p", { class: "muted" });
  const session = el("div", { class: "panel statistics-session" }, since, button("Reset session", reset));
  const options = [["all", "All games"], ...KINDS].map(([value, name]) => el("option", { value }, name));
  const kind = el("select", { "aria-label": "Games to count", onchange: draw }, options);

  function draw() {
    const totals = { ...statistics[period].totals, ...(withHelp && statistics[period].every_game) };
    const shown = totals[kind.value];
    session.hidden = period !== "session";
    fill(since, sessionWords(statistics.session_started));
    fill(summary, record(shown));
    fill(form, shown.games ? formChart(shown.recent) : empty("Finish a game, and your form will show here."));
    fill(split, splitTable(totals));
    fill(luck, luckOfTheDeal(statistics[period].luck));
  }

  async function reset() {
    const message = "The session’s figures start again from nothing. Your all-time figures stay as they are.";
    if (!(await confirm({ title: "Reset the session?", message, action: "Reset" }))) return;
    statistics = await api.player(statistics.player).resetSession();
    draw();
    toast("A new session has begun.");
  }

  /** @param {typeof period} chosen */
  function onChange(chosen) {
    period = chosen;
    draw();
  }

  draw();
  const head = el("div", { class: "statistics-head" }, el("h2", {}, "Your record"), kind);
  const apart = "Assisted games are those with a hint or an undo. Practice and drives are not counted here.";
  const helped = { label: "Count assisted games", help: "At their level, and among all games." };
  const helpSwitch = toggle({
    label: helped.label,
    value: withHelp,
    onChange(on) {
      withHelp = on;
      draw();
    },
  });
  const links = [
    hasServer && button("Leaderboards", () => navigate("/leaderboards"), { icon: "chart" }),
    button("Past games", () => navigate("/history"), { icon: "history" }),
  ];
  fill(
    column,
    partialRecordNote(statistics),
    ratingPanel(rating, left),
    choices({ label: "Period", options: PERIODS, value: period, onChange }).element,
    session,
    el(
      "div",
      { class: "two-columns" },
      el(
        "div",
        { class: "stack" },
        el("section", { class: "panel" }, head, summary, labelled(helped, helpSwitch.element)),
        panel("Recent form", form),
      ),
      el(
        "div",
        { class: "stack" },
        panel("By level", split, empty(apart)),
        panel("The luck of the deal", luck),
      ),
    ),
    el("div", { class: "row statistics-links" }, links),
  );
}

/** @type {(words: string) => HTMLElement} */
const empty = (words) => el("p", { class: "muted" }, words);

/** @param {string | null} started */
function sessionWords(started) {
  if (!started) return "This session runs from your first hand until you reset it.";
  return `Since ${dateAndTimeOf(started)}.`;
}

/** @param {Totals} totals */
function record(totals) {
  const games = figures(
    ["Games played", totals.games.toLocaleString()],
    ["Games won", totals.games_won.toLocaleString()],
    ["Current streak", totals.current_streak],
    ["Best streak", totals.best_streak],
  );
  return [
    el("div", { class: "statistics-games" }, winRing(totals.win_rate), games),
    figures(
      ["Hands played", totals.hands.toLocaleString()],
      ["Hands won", totals.hands_won.toLocaleString()],
      ["Tricks a hand", totals.tricks_per_hand?.toFixed(2) ?? "–"],
      ["Points for", totals.points_for.toLocaleString()],
      ["Points against", totals.points_against.toLocaleString()],
      ["Honour points", totals.honour_points.toLocaleString()],
    ),
  ];
}

/** @param {Record<string, Totals>} totals */
function splitTable(totals) {
  const numbers = ["Games", "Won", "Rate", "Tricks"].map((name) =>
    el("th", { scope: "col", class: "number" }, name),
  );
  const rows = KINDS.map(([key, name]) => {
    const { games, games_won, win_rate, tricks_per_hand } = totals[key];
    const values = [games, games_won, percent(win_rate), tricks_per_hand?.toFixed(1) ?? "–"];
    const cells = values.map((value) => el("td", { class: "number" }, value.toLocaleString()));
    return el("tr", {}, el("th", { scope: "row" }, name), cells);
  });
  const head = el("thead", {}, el("tr", {}, el("th", { scope: "col" }, "Level"), numbers));
  return el("table", { class: "data-table", "aria-label": "By level" }, head, el("tbody", {}, rows));
}

/** @param {Record<string, Luck>} luck */
function luckOfTheDeal(luck) {
  if (!luck.aces)
    return empty(
      "Finish a hand to see the trumps and high cards you were dealt, beside chance. Practice and drives are not counted here.",
    );
  return [
    empty(`What you were dealt, on average, in ${counted(luck.aces.hands, "hand")}.`),
    ...LUCK.filter(([key]) => key in luck).map(([key, name]) => luckGauge(name, luck[key])),
    empty("A fair shuffle lands in the usual range about 19 times in 20. The range narrows as you play."),
  ];
}
