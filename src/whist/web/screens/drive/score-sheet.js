/** Every score that has been entered, with who entered it and when, and a way to correct it. */

import { button } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { el } from "../../ui/dom.js";
import { listed } from "../../words/phrases.js";
import { typeTricks } from "./tricks.js";
import { tricksWords } from "./words.js";

/** @import { EnteredScore } from "../../client/types.js" */
/** @import { FollowedDrive } from "./following.js" */

/** @param {FollowedDrive} drive */
export async function showScoreSheet(drive) {
  const { scores } = await drive.api.scores();

  /** @param {EnteredScore} score */
  function row(score) {
    const { hand, table, NS, names, changes } = score;
    const correct = button("Correct", () => {
      dialog.close();
      typeTricks(drive, score);
    });
    correct.setAttribute("aria-label", `Correct table ${table}, hand ${hand}`);
    const pairs =
      names.length > 0 && [0, 1].map((side) => listed([names[side], names[side + 2]])).join(" against ");
    return el(
      "li",
      {},
      el(
        "div",
        {},
        el("b", {}, `Table ${table}: ${NS === null ? "no score" : tricksWords(NS)}`),
        pairs && el("p", {}, pairs),
        changes.map((change) => el("p", { class: "muted" }, changeWords(change))),
      ),
      score.may_correct && !drive.view.paused && correct,
    );
  }

  const hands = [...new Set(scores.map(({ hand }) => hand))].reverse();
  const sections = hands.map((hand) =>
    el(
      "section",
      {},
      el("h3", {}, `Hand ${hand}`),
      el("ul", { class: "drive-rows" }, scores.filter((each) => each.hand === hand).map(row)),
    ),
  );
  const dialog = openDialog({
    title: "Scores entered",
    content: [
      drive.view.paused && el("p", {}, "No score can be changed while the drive is paused."),
      ...(sections.length ? sections : [el("p", {}, "No tricks have been entered yet.")]),
    ],
  });
}

/** @param {EnteredScore["changes"][number]} change */
function changeWords({ NS, by, at }) {
  const time = new Date(at).toLocaleTimeString(undefined, { timeStyle: "short" });
  return `${time} · ${by} ${NS === null ? "cleared it" : `entered ${tricksWords(NS)}`}`;
}
