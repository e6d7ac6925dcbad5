/** The player's puzzle rating, and the ways to a puzzle. */

import { api } from "../../client/api.js";
import { button, guarded } from "../../ui/controls.js";
import { el, fill } from "../../ui/dom.js";
import { figures } from "../../ui/figures.js";
import { navigate } from "../../ui/navigation.js";
import { openNextPuzzle } from "../../ui/puzzles.js";
import { ratingGraph } from "../../ui/rating-graph.js";
import { panel, screenLayout } from "../../ui/screen.js";
import { counted } from "../../words/phrases.js";

/** @import { Learning } from "../../client/types.js" */

const ABOUT =
  "Each has one clearly best play, on what you could know. Only your first try is rated, and puzzles come near your rating.";

/** @param {HTMLElement} root */
export async function show(root) {
  const column = screenLayout(root, { title: "Puzzles" });
  const { puzzles } = await api.learning();
  const { rating, history, solved, tried, todays, todays_right } = puzzles;
  const today =
    todays_right === null ? "Today’s puzzle" : `Today’s puzzle: ${todays_right ? "solved" : "missed"}`;
  const ways = [
    button("Next puzzle", () => openNextPuzzle(), { kind: "primary", icon: "play" }),
    button(today, () => navigate(`/puzzle/${todays}`), { icon: todays_right ? "check" : "calendar" }),
  ];
  fill(
    column,
    el(
      "section",
      { class: "panel", "aria-label": "Your puzzle rating" },
      figures(["Puzzle rating", rating], ["Solved", solved], ["Tried", tried]),
      history.length > 1 && ratingGraph("Your puzzle rating", history),
      el("div", { class: "row puzzle-ways" }, ways),
      el("p", { class: "muted" }, ABOUT),
    ),
    mistakesPanel(puzzles),
    panel("By theme", el("div", { class: "themes" }, puzzles.themes.map(themeButton))),
  );
}

/** @param {Learning["puzzles"]} puzzles */
function mistakesPanel({ mistakes_due: due, mistakes_later: later }) {
  const words =
    due || later
      ? `${due ? `${counted(due, "mistake")} to try again.` : "None is due now."} ${later ? `${later} will come back within three days.` : ""}`
      : "Review a hand that you have played, and its mistakes come back here until you get each right twice running.";
  const again =
    due > 0 &&
    el(
      "div",
      { class: "row" },
      button(due > 1 ? "Try them again" : "Try it again", () => openNextPuzzle("mistakes"), { icon: "undo" }),
    );
  return panel("Your own mistakes", el("p", {}, words), again);
}

/** @param {Learning["puzzles"]["themes"][number]} theme */
function themeButton({ id, title, tried, solved, left }) {
  const attributes = {
    type: "button",
    class: "button",
    disabled: !left,
    onclick: guarded(() => openNextPuzzle(id)),
  };
  const record = tried ? `Solved ${solved} of ${tried}` : `${left} to try`;
  const bar = tried > 0 && el("i", { style: { "--share": solved / tried } });
  return el(
    "button",
    attributes,
    title,
    " ",
    el("small", {}, record, tried > 0 && !left && ", no more left"),
    bar,
  );
}
