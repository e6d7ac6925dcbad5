/** The one thing for this person to do next. */

import { counted, ordinal } from "../../words/phrases.js";
import { ties } from "./ties.js";
import { busyWords, keepsScore, lowestWords, seatWords, tablesWords, winnerWords } from "./words.js";

/** @import { Drive } from "../../client/types.js" */
/** @typedef {"join" | "ask" | "score" | "names" | "start" | "table" | "resume" | "onward" | "finish" | "tie"} Action */
/** @typedef {[headline: string, more: string, action?: Action]} Step */

/** @type {(drive: Drive, isOwnTurn: boolean) => Step} */
export function nextStep(drive, isOwnTurn) {
  if (drive.status === "over") return afterwards(drive);
  if (drive.status === "waiting") return drive.real_cards ? beforeCards(drive) : beforePhones(drive);
  if (drive.game && isOwnTurn) return ["It is your turn", seatWords(drive), "table"];
  if (drive.game && drive.you?.wants_place)
    return ["Finish your hand", "You have asked for a place in the hands after it.", "table"];
  if (drive.game && !drive.you?.table) return ["Finish your hand", "It is your last in this place.", "table"];
  if (drive.game) return [`Go to table ${drive.you?.table}`, seatWords(drive), "table"];
  if (drive.real_cards && !keepsScore(drive)) return toKeepScore(drive);
  if (drive.paused && (drive.you?.organises || drive.you?.card != null || keepsScore(drive))) {
    if (drive.you?.may_resume) return ["The drive is paused", "Resume when everyone is ready.", "resume"];
    const then = drive.real_cards
      ? "No score can be entered until it is resumed."
      : "It will go on from this page.";
    return ["Time for a break", `${organiser(drive)} has paused the drive. ${then}`];
  }
  return drive.real_cards ? withCards(drive) : onPhones(drive);
}

/** @param {Drive} drive */
const organiser = ({ people }) => people.find(({ organises }) => organises)?.name ?? "The organiser";

/** @type {(drive: Drive) => Step} */
function beforePhones(drive) {
  const players = drive.people.filter(({ card }) => card !== null).length;
  if (!drive.you?.organises) {
    if (drive.you?.role === "removed")
      return ["You are not playing", `${organiser(drive)} has taken you off the list.`, "join"];
    if (drive.you?.card == null) return ["Type your name, and join", "Nobody signs up.", "join"];
    return ["You are in", `Wait for ${organiser(drive)} to start. This page will take you to your table.`];
  }
  if (!players) return ["Nobody has joined yet", "Show them the code below, or send them the link."];
  const cpus = players % 4 ? ` ${counted(4 - (players % 4), "CPU player")} will fill the last table.` : "";
  return ["Start when everyone is in", `${counted(players, "player")} so far.${cpus}`, "start"];
}

/** @type {(drive: Drive) => Step} */
function beforeCards(drive) {
  const players = drive.names.length;
  if (!keepsScore(drive)) return toKeepScore(drive);
  if (!drive.you?.organises) return ["You are in", `Wait for ${organiser(drive)} to start.`];
  if (players < 4) return ["Type the players’ names", "You can paste a whole list.", "names"];
  return ["Start when everyone is in", `${counted(players, "player")}: ${tablesWords(players)}.`, "start"];
}

/** @type {(drive: Drive) => Step} */
function toKeepScore(drive) {
  const role = drive.you?.role;
  if (role === "asking")
    return [`Wait for ${organiser(drive)} to admit you`, "You can then enter the tricks."];
  if (role === "removed")
    return ["You are not keeping score", `${organiser(drive)} has decided that.`, "score"];
  return [
    "Keep a table’s score",
    "One phone at each table is enough. The organiser admits each scorer.",
    "score",
  ];
}

/** @type {(drive: Drive) => Step} */
function withCards(drive) {
  if (drive.on_hold) {
    const headline = `Round ${drive.round} is open for corrections`;
    if (!drive.you?.organises) return [headline, `${organiser(drive)} will say when to go on.`];
    const more = "Clear or correct its scores below, under Check or correct scores.";
    return [headline, more, drive.round < drive.rounds ? "onward" : "finish"];
  }
  const more = `Sit as shown below. The round moves on once the tricks are in from ${busyWords(drive)}.`;
  return [`Play round ${drive.round}, then enter the tricks`, more];
}

/** @type {(drive: Drive) => Step} */
function onPhones(drive) {
  const { you } = drive;
  const kept = "You keep the tricks that you took, and can ask to play again.";
  if (you?.role === "removed" && you.competitor !== null)
    return [
      "You have been replaced",
      `${organiser(drive)} has given your place to another player. ${kept}`,
      "ask",
    ];
  if (you?.role === "removed")
    return ["There is no place for you", `${organiser(drive)} has decided that.`, "ask"];
  if (you?.role === "left" && you.competitor !== null) return ["You have left the drive", kept, "ask"];
  if (you?.card == null && !you?.organises) return asLatecomer(drive);
  // Someone who has a place, but no table while its hand is being played, was seated after that deal.
  const inPlay = you?.table && drive.tables[you.table - 1].hand;
  if (inPlay && inPlay < drive.hands)
    return [
      `You play from hand ${inPlay + 1}`,
      `Hand ${inPlay} had already begun. This page will take you to your table.`,
    ];
  const isDone = inPlay === drive.hands || you?.scorecard.some(({ hand }) => hand === drive.hands);
  if (isDone)
    return [`Waiting for ${busyWords(drive)}`, "You have no more hands. The result will show here."];
  const more = you?.table ? "This page will take you to your next hand." : "The drive runs by itself.";
  return [`Waiting for ${busyWords(drive)}`, more];
}

/** @type {(drive: Drive) => Step} */
function asLatecomer(drive) {
  if (
    drive.tables.every(({ hand }) => hand === drive.hands || (!hand && drive.round === drive.rounds)) &&
    !drive.paused
  )
    return ["It is too late to play", "The last hand has been dealt. The result will show here."];
  const hasCpu = drive.people.filter(({ role }) => role === "player").length < drive.names.length;
  const chance = hasCpu
    ? `${organiser(drive)} can give you a CPU player’s place, from its next deal.`
    : `Every place is taken, and no table can be added now. You can play only if someone leaves, or ${organiser(drive)} gives you another player’s place.`;
  if (drive.you?.wants_place) return ["You have asked for a place", `${chance} Keep this page open.`];
  return ["This drive has begun", chance, "ask"];
}

/** @type {(drive: Drive) => Step} */
function afterwards(drive) {
  const more = [ownResult(drive), lowestWords(drive)].filter(Boolean).join(" ");
  const mustSettle = drive.you?.organises && ties(drive).some(({ place }) => place === 1);
  return [winnerWords(drive), more, mustSettle ? "tie" : undefined];
}

/** @param {Drive} drive */
function ownResult({ you, standings }) {
  const own = standings.find(({ competitor }) => competitor === you?.competitor);
  if (!own?.tricks) return "";
  const tricks = counted(own.tricks, "trick");
  return own.place
    ? `You came ${ordinal(own.place)}, with ${tricks}.`
    : "You played too few hands to take a place.";
}
