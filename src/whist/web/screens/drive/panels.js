/** The panels that everyone in a drive has: the seats, the scores, and its plan and papers. */

import { button } from "../../ui/controls.js";
import { confirm } from "../../ui/dialog.js";
import { el } from "../../ui/dom.js";
import { panel } from "../../ui/screen.js";
import { saveFile } from "../../ui/share.js";
import { planWords } from "../../words/drives.js";
import { playerList, restNote, scorecard, seating, standings } from "./figures.js";
import { showScoreSheet } from "./score-sheet.js";
import { typeTricks } from "./tricks.js";
import { joinedNames, keepsScore, nameNow } from "./words.js";

/** @import { Drive } from "../../client/types.js" */
/** @import { FollowedDrive } from "./following.js" */

/** @param {Drive} view */
const scoresAndNames = ({ version, names, you }) => [version, names, you?.number];

/** @param {FollowedDrive} drive */
const scoreSheetButton = (drive) =>
  keepsScore(drive.view) && button("Check or correct scores", () => showScoreSheet(drive));

/** @param {FollowedDrive} drive */
export function seatsPanel(drive) {
  /** @param {Drive["tables"][number]} table */
  function entryButton({ number, hand, cards }) {
    if (!hand || !keepsScore(drive.view) || drive.view.paused) return null;
    const score = {
      hand,
      table: number,
      cards,
      names: cards.map((card) => nameNow(drive.view, card)),
      NS: null,
    };
    return button(`Enter table ${number}`, () => typeTricks(drive, score), { kind: "primary" });
  }
  return drive.part(
    scoresAndNames,
    (view) =>
      view.status === "playing" &&
      panel("Who sits where", seating(view, entryButton), scoreSheetButton(drive)),
  );
}

/** @param {FollowedDrive} drive */
export const scorecardPanel = (drive) =>
  drive.part(scoresAndNames, (view) =>
    view.you?.scorecard.length ? panel("Your scorecard", scorecard(view)) : null,
  );

/** @param {FollowedDrive} drive Before the start it lists the players. */
export const standingsPanel = (drive) =>
  drive.part(
    (view) => [view.standings, view.status, joinedNames(view), view.you],
    (view) => {
      if (!view.round) return joinedNames(view).length > 0 && playerList(view);
      const isOver = view.status === "over";
      const title = isOver ? "Results" : "Standings";
      return panel(title, standings(view), restNote(view), isOver && scoreSheetButton(drive));
    },
  );

/** @param {FollowedDrive} drive */
export function aboutPanel(drive) {
  /** @type {(label: string, page: string) => HTMLElement} */
  const link = (label, page) => el("a", { class: "button", href: `#/drive/${drive.view.id}/${page}` }, label);
  const download = async () => saveFile(await drive.api.results());
  const stepOut = async () => drive.accept(await drive.api.leave());
  async function leave() {
    const message = drive.view.round
      ? "You keep the tricks that you have. A CPU player, or a latecomer, has your place from the next deal."
      : "You can join again before it starts.";
    if (await confirm({ title: "Leave the drive?", message, action: "Leave", danger: true })) await stepOut();
  }
  /** @param {Drive} view */
  function wayOut({ status, you }) {
    if (status === "over") return null;
    if (you?.role === "player") return button("Leave the drive", leave, { kind: "quiet" });
    if (you?.role === "asking") return button("Stop asking", stepOut, { kind: "quiet" });
    return (
      you?.role === "scorer" && !you.organises && button("Stop keeping score", stepOut, { kind: "quiet" })
    );
  }
  return drive.part(
    ({ status, you }) => [status, you?.role, you?.organises],
    (view) =>
      panel(
        "This drive",
        el("p", {}, planWords(view)),
        el(
          "div",
          { class: "row" },
          link("Big screen", "screen"),
          view.real_cards && view.status === "playing" && link("Print movement cards", "cards"),
          view.round > 0 && link("Print the results", "results"),
          view.round > 0 && button("Export as CSV", download, { icon: "download" }),
          wayOut(view),
        ),
      ),
  );
}
