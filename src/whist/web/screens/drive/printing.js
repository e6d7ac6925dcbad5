/** Paper: a movement card for each player, or the results. */

import { api } from "../../client/api.js";
import { button } from "../../ui/controls.js";
import { el } from "../../ui/dom.js";
import { screenLayout } from "../../ui/screen.js";
import { SEAT_NAMES, SEATS } from "../../words/cards.js";
import { planWords } from "../../words/drives.js";
import { grid, restNote, standings } from "./figures.js";
import { roundWords, trumpWords, winnerWords } from "./words.js";

/** @import { Drive, DriveSheet } from "../../client/types.js" */

/** @type {(root: HTMLElement, drive: Drive, what: "cards" | "results") => Promise<void>} */
export async function showPaper(root, drive, what) {
  const sheet = what === "cards" && (await api.drive(drive.id).sheet());
  const pages = sheet ? drive.names.map((_, card) => movementCard(drive, sheet, card)) : [results(drive)];
  screenLayout(
    root,
    { title: sheet ? "Movement cards" : "Results", back: `/drive/${drive.id}`, wide: true },
    button("Print", () => print(), { kind: "primary" }),
    el("div", { class: "paper" }, pages),
  );
}

/** @param {Drive} drive */
const results = (drive) =>
  el(
    "section",
    { class: "paper-results" },
    el("h2", {}, drive.name),
    el("h3", {}, drive.status === "over" ? winnerWords(drive) : `So far: ${roundWords(drive).toLowerCase()}`),
    el("p", {}, planWords(drive)),
    standings(drive),
    restNote(drive),
  );

/** @type {(drive: Drive, sheet: DriveSheet, card: number) => HTMLElement} */
function movementCard(drive, { rounds }, card) {
  const rows = drive.suits.map((_, before) => {
    const start = [before + 1, trumpWords(drive, before + 1)];
    const round = rounds.find(({ hands }) => hands.includes(before + 1));
    if (!round) return [...start, "", "", ""];
    const table = round.tables.findIndex((four) => four.includes(card));
    if (table < 0) return [...start, "Sit out", "", "6½"];
    const seat = round.tables[table].indexOf(card);
    const ns = round.tricks[round.hands.indexOf(before + 1)][table];
    const partner = el("bdi", {}, drive.names[round.tables[table][(seat + 2) % 4]]);
    return [
      ...start,
      `${table + 1}\u00a0${SEAT_NAMES[SEATS[seat]]}`,
      partner,
      ns !== null && seat % 2 ? 13 - ns : ns,
    ];
  });
  const movers = drive.winners_move ? "Winners" : "Losers";
  const rule = `${movers} move: North or East up a table, South or West down. The other two become opponents.`;
  return el(
    "section",
    { class: "paper-card" },
    el("h2", {}, el("bdi", {}, drive.names[card])),
    el("p", {}, drive.name, drive.movement === "progressive" && `. ${rule}`),
    grid(["Hand", "Trumps", "Table", "Partner", "Tricks"], rows, { figures: 1 }),
  );
}
