/** The one thing for this person to do next. */

import { counted, ordinal } from "../../words/phrases.js";
import { busyWords, seatWords, tablesWords, winnerWords } from "./words.js";

/** @import { Drive } from "../../client/types.js" */
/** @typedef {"join" | "ask" | "score" | "names" | "start" | "table" | "resume"} Action */
/** @typedef {[headline: string, more: string, action?: Action]} Step */

/** @type {(drive: Drive) => Step} */
export function nextStep(drive) {
  if (drive.status === "over") return [winnerWords(drive), ownResult(drive)];
  if (drive.status === "waiting") return drive.real_cards ? beforeCards(drive) : beforePhones(drive);
  if (drive.game) return [`Go to table ${drive.you?.table}`, seatWords(drive), "table"];
  if (drive.paused) {
    if (drive.you?.may_resume) return ["The drive is paused", "Resume when everyone is ready.", "resume"];
    return ["Time for a break", `${organiser(drive)} has paused the drive. It will go on from this page.`];
  }
  return drive.real_cards ? withCards(drive) : onPhones(drive);
}

/** @param {Drive} drive */
const organiser = ({ people }) => people.find(({ organises }) => organises)?.name ?? "The organiser";

/** @type {(drive: Drive) => Step} */
function beforePhones(drive) {
  const players = drive.people.filter(({ card }) => card !== null).length;
  if (!drive.you?.organises) {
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
  if (!drive.you) return ["Keep a table’s score", "One phone at each table is enough.", "score"];
  if (!drive.you.organises) return ["You are in", `Wait for ${organiser(drive)} to start.`];
  if (players < 4) return ["Type the players’ names", "You can paste a whole list.", "names"];
  return ["Start when everyone is in", `${counted(players, "player")}: ${tablesWords(players)}.`, "start"];
}

/** @type {(drive: Drive) => Step} */
function withCards(drive) {
  if (!drive.you) return ["Keep a table’s score", "One phone at each table is enough.", "score"];
  const more = `Sit as shown below. The round moves on once the tricks are in from ${busyWords(drive)}.`;
  return [`Play round ${drive.round}, then enter the tricks`, more];
}

/** @type {(drive: Drive) => Step} */
function onPhones(drive) {
  const { you } = drive;
  const late = drive.people.find(({ wants_place }) => wants_place);
  if (you?.organises && late) return [`${late.name} is waiting for a place`, "Find them one below."];
  if (you?.wants_place) return [`Wait for ${organiser(drive)} to seat you`, "Keep this page open."];
  if (you?.card == null && !you?.organises) return ["This drive has begun", "You can still play.", "ask"];
  const since = drive.standings.find(({ card }) => card === you?.card)?.since ?? 1;
  const inPlay = you?.table && drive.tables[you.table - 1].hand;
  if (inPlay && since > inPlay && since <= drive.hands)
    return [
      `You play from hand ${since}`,
      `Hand ${inPlay} had already begun. This page will take you to your table.`,
    ];
  const isDone = since > drive.hands || you?.scorecard.some(({ hand }) => hand === drive.hands);
  if (isDone)
    return [`Waiting for ${busyWords(drive)}`, "You have no more hands. The result will show here."];
  const more = you?.table ? "This page will take you to your next hand." : "The drive runs by itself.";
  return [`Waiting for ${busyWords(drive)}`, more];
}

/** @param {Drive} drive */
function ownResult({ you, standings }) {
  const own = standings.find(({ card }) => card === you?.card);
  return own?.place && own.tricks
    ? `You came ${ordinal(own.place)}, with ${counted(own.tricks, "trick")}.`
    : "";
}
