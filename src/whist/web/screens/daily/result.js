/** A finished Daily: the score, the rank, the yardsticks, and the words to share. */

import { icon } from "../../art/icons.js";
import { hasServer } from "../../client/edition.js";
import { el } from "../../ui/dom.js";
import { figures } from "../../ui/figures.js";
import { linkTo } from "../../ui/navigation.js";
import { LEVEL_NAMES } from "../../words/cards.js";
import { scoreLine, tricksPerHand } from "../../words/daily.js";
import { formatDay } from "../../words/days.js";
import { counted, ordinal, plural } from "../../words/phrases.js";

/** @import { DailyGame, Level, Placing, Rival } from "../../client/types.js" */

const OUTCOMES = { ahead: "You beat it", level: "A tie", behind: "It beat you" };

/** @type {(game: DailyGame, placing: Placing) => HTMLElement[]} */
export function resultSummary(game, placing) {
  const { result } = placing;
  const levels = /** @type {Level[]} */ (Object.keys(LEVEL_NAMES));
  const rivals = levels.map((level) =>
    rivalTile(
      level,
      placing.yardsticks.find((rival) => rival.level === level),
    ),
  );
  const verdict = el(
    "div",
    {},
    el("h2", {}, `You ${result.won ? "won" : "lost"} ${scoreLine(result)}`),
    hasServer && el("p", { class: "muted" }, standing(game, placing)),
  );
  const parLead = game.hands.reduce((sum, hand) => sum + hand.tricks - (hand.par ?? Number.NaN), 0);
  return [
    el("div", { class: "daily-verdict" }, placing.listed && rosette(placing.rank), verdict),
    figures(
      [plural(result.hands, "Hand"), result.hands],
      ["Tricks a hand", tricksPerHand(result)],
      ["Against par", Number.isNaN(parLead) ? "…" : signed(parLead)],
    ),
    ...(hasServer
      ? [
          el("h3", { class: "eyebrow" }, "CPU players in your seat"),
          el("ul", { class: "daily-rivals" }, rivals),
        ]
      : []),
  ];
}

/**
 * The text to share. It spoils nothing: each square says only whether a hand was above, at or below par.
 * @param {{day: string, game: DailyGame, placing: Placing, streak: number}} shared
 */
export function shareWords({ day, game, placing, streak }) {
  const squares = game.hands.map(({ tricks, par }) =>
    par === null ? "⬜" : ["🟥", "🟨", "🟩"][Math.sign(tricks - par) + 1],
  );
  const facts = [
    placing.listed
      ? `${ordinal(placing.rank)} of ${placing.players.toLocaleString()}`
      : hasServer && "Unranked",
    streak > 0 && `🔥 ${streak}-day streak`,
  ];
  return [
    `Whist Club Daily, ${formatDay(day, { dateStyle: "medium" })}`,
    `${squares.join("")} against par`,
    facts.filter(Boolean).join(" · "),
    linkTo(`/daily/${day}`),
  ]
    .filter(Boolean)
    .join("\n");
}

/** @type {(lead: number) => string} */
const signed = (lead) => (lead === 0 ? "Level" : `${lead > 0 ? "+" : "−"}${Math.abs(lead)}`);

/** @param {number} rank */
function rosette(rank) {
  const style = { "--digits": rank.toLocaleString().length };
  return el(
    "div",
    { class: "daily-rosette", style, "aria-hidden": true },
    el("small", {}, "Rank"),
    el("span", {}, rank.toLocaleString()),
  );
}

/** @type {(game: DailyGame, placing: Placing) => string} */
function standing(game, { listed, rank, players }) {
  if (listed) return `${ordinal(rank)} of ${counted(players, "player")}`;
  const why = game.ranked ? "The host has hidden you from the leaderboards." : "Unranked.";
  return players ? `${why} It would have come ${ordinal(rank)} of ${(players + 1).toLocaleString()}.` : why;
}

/** @type {(level: Level, rival: Rival | undefined) => HTMLElement} */
function rivalTile(level, rival) {
  return el(
    "li",
    {},
    el("strong", {}, icon("cpu"), ` ${LEVEL_NAMES[level]}`),
    el("span", {}, rival ? `${rival.result.won ? "Won" : "Lost"} ${scoreLine(rival.result)}` : "…"),
    el("span", { class: rival?.outcome ?? "waiting" }, rival ? OUTCOMES[rival.outcome] : "Still playing"),
  );
}
