/** The organiser's panel. */

import { button } from "../../ui/controls.js";
import { confirm } from "../../ui/dialog.js";
import { el } from "../../ui/dom.js";
import { panel } from "../../ui/screen.js";
import { counted } from "../../words/phrases.js";
import { addLatecomer, mayAdd, showCompetitors } from "./competitors.js";
import { typeNames } from "./names.js";
import { choosePartners, handOver, heirs, removePlayer, showScorers, withRole } from "./participants.js";
import { settleTie, ties } from "./ties.js";

/** @import { Drive } from "../../client/types.js" */
/** @import { FollowedDrive } from "./following.js" */
/** @typedef {[label: string, isOffered: unknown, action: (drive: FollowedDrive) => unknown]} Control */

/** @param {FollowedDrive} drive */
export function organiserPanel(drive) {
  /** @param {Drive} view */
  const offered = (view) => (view.you?.organises ? controls(view).filter(([, isOffered]) => isOffered) : []);
  /** @param {Control} control */
  const controlButton = ([label, , action]) =>
    button(label, () => action(drive), { kind: action === end ? "danger" : undefined });
  return drive.part(
    (view) => offered(view).map(([label]) => label),
    (view) =>
      offered(view).length > 0 &&
      panel("Organiser", el("div", { class: "drive-controls" }, offered(view).map(controlButton))),
  );
}

/** @type {(view: Drive) => Control[]} */
function controls(view) {
  const { status, paused, real_cards, movement, names, round, standings, you } = view;
  const [isWaiting, isPlaying, isOver] = ["waiting", "playing", "over"].map((each) => each === status);
  const hasPlayers = withRole(view, "player").length > 0;
  // Each hand puts 26 tricks on the scorecards of a table of four.
  const isPlayedOut =
    standings.reduce((sum, { tricks }) => sum + tricks, 0) === 6.5 * names.length * view.hands;
  return [
    [
      "I am playing too",
      !isOver && you?.role === "watching",
      async (drive) => drive.accept(await drive.api.join()),
    ],
    ["Change the names", real_cards && isWaiting && names.length >= 4, (drive) => typeNames(drive)],
    [
      movement === "partners" ? "Add a pair" : "Add a latecomer",
      real_cards && isPlaying && mayAdd(view),
      addLatecomer,
    ],
    [isOver ? "Correct a name" : "Change a player", real_cards && round > 0, showCompetitors],
    ["Scorers", withRole(view, "scorer").length > 1, showScorers],
    ["Choose partners", isWaiting && hasPlayers && movement === "partners", choosePartners],
    [isPlaying ? "Replace someone" : "Remove someone", !isOver && hasPlayers, removePlayer],
    [paused ? "Resume" : "Pause", isPlaying, async (drive) => drive.accept(await drive.api.pause(!paused))],
    ["Go back a round", real_cards && isPlaying && round > 1, goBack],
    ["Settle a tie", isOver && ties(view).length > 0, settleTie],
    [
      "Undo settled ties",
      standings.some(({ won_tie }) => won_tie),
      async (d) => d.accept(await d.api.settleTie([])),
    ],
    ["Hand over", heirs(view).length > 0, handOver],
    ["Reopen the drive", isOver && (real_cards || !round || !isPlayedOut), reopen],
    [isPlaying ? "End early" : "Call it off", !isOver, end],
  ];
}

/** @param {FollowedDrive} drive */
async function goBack(drive) {
  const { round, tables } = drive.view;
  const entered = tables.flatMap(({ tricks }) => tricks).filter((ns) => ns !== null).length;
  const lost = entered
    ? `This clears the ${counted(entered, "score")} of round ${round}.`
    : "No score is lost.";
  const message = `${lost} You can then clear or correct the scores of round ${round - 1}, and go on again.`;
  if (
    await confirm({
      title: `Go back to round ${round - 1}?`,
      message,
      action: "Go back",
      danger: entered > 0,
    })
  )
    drive.accept(await drive.api.goBack(round));
}

/** @param {FollowedDrive} drive */
async function reopen(drive) {
  const { round, real_cards } = drive.view;
  const scores = real_cards ? "Every score is kept" : "Hands that were cut short are dealt afresh";
  const message = round
    ? `It goes back to round ${round}. ${scores}, and any ties that were settled are shared again.`
    : "People will be able to join it again.";
  if (await confirm({ title: "Reopen the drive?", message, action: "Reopen" }))
    drive.accept(await drive.api.reopen());
}

/** @param {FollowedDrive} drive */
async function end(drive) {
  const effect = drive.view.round
    ? "Only the hands that every table has finished will count."
    : "Nobody will be able to join it.";
  const message = `${effect} You can reopen it afterwards.`;
  if (await confirm({ title: "End the drive now?", message, action: "End it", danger: true }))
    drive.accept(await drive.api.end());
}
