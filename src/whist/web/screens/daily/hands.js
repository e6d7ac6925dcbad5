/** Each finished hand: the player's tricks, compared with par and with everyone else's. */

import { hasServer } from "../../client/edition.js";
import { el } from "../../ui/dom.js";
import { panel } from "../../ui/screen.js";
import { counted } from "../../words/phrases.js";

/** @import { DailyGame, DailyHand } from "../../client/types.js" */

/** @param {DailyGame} game */
export function handsPanel(game) {
  const key = [
    el("span", { class: "key-own" }, "You"),
    el("span", { class: "key-field" }, "The field"),
    el("span", { class: "key-par" }, "Par: Hard in your seat"),
  ];
  const hands = game.hands.map((hand) => handFigure(game.id, hand));
  return panel(
    "Hand by hand",
    hasServer && el("p", { class: "chart-key", "aria-hidden": true }, key),
    !hasServer && el("p", { class: "muted" }, "Par is the tricks that Hard takes in your seat."),
    hands,
  );
}

/** @type {(gameId: string, hand: DailyHand) => HTMLElement} */
function handFigure(gameId, hand) {
  const review = { href: `#/review/${gameId}/${hand.number}`, "aria-label": `Review hand ${hand.number}` };
  const head = el(
    "div",
    { class: "daily-hand-head" },
    el("h3", {}, el("span", { class: "eyebrow" }, `Hand ${hand.number} `), counted(hand.tricks, "trick")),
    againstPar(hand),
    el("a", review, "Review"),
  );
  return el(
    "div",
    { class: "daily-hand" },
    head,
    hasServer && [spread(hand), el("p", { class: "muted" }, fieldWords(hand))],
  );
}

/** @param {DailyHand} hand */
function againstPar({ tricks, par }) {
  if (par === null) return el("span", { class: "badge waiting" }, "Par to come");
  const lead = tricks - par;
  if (lead === 0) return el("span", { class: "badge" }, `Level with par (${par})`);
  const words = `${Math.abs(lead)} ${lead > 0 ? "above" : "below"} par (${par})`;
  return el("span", { class: `badge ${lead > 0 ? "ahead" : "behind"}` }, words);
}

/** @param {DailyHand} hand */
function spread(hand) {
  const most = Math.max(1, ...hand.spread);
  const said = hand.spread.map((players, tricks) => `${counted(players, "player")} took ${tricks}`);
  const columns = hand.spread.map((players, tricks) => {
    const column = el(
      "div",
      { title: said[tricks], style: { "--height": players / most } },
      el("i", { class: players ? null : "nobody" }),
      el("span", {}, tricks),
    );
    column.classList.toggle("own", tricks === hand.tricks);
    column.classList.toggle("par", tricks === hand.par);
    return column;
  });
  const summary = said.filter((_, tricks) => hand.spread[tricks]).join(", ") || "nobody yet";
  return el(
    "div",
    { class: "spread-chart", role: "img", "aria-label": `The field’s tricks: ${summary}` },
    columns,
  );
}

/** @param {DailyHand} hand */
function fieldWords({ spread }) {
  const players = spread.reduce((sum, count) => sum + count, 0);
  if (!players) return "No ranked player has played this hand.";
  const mean = spread.reduce((sum, count, tricks) => sum + count * tricks, 0) / players;
  return `Average ${mean.toFixed(1)}, from ${counted(players, "ranked player")}.`;
}
