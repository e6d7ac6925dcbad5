/** Paper: a movement card for each player, or the results. */

import { api } from "../../client/api.js";
import { button } from "../../ui/controls.js";
import { el } from "../../ui/dom.js";
import { screenLayout } from "../../ui/screen.js";
import { SEAT_NAMES, SEATS } from "../../words/cards.js";
import { planWords } from "../../words/drives.js";
import { grid, restNote, standings } from "./figures.js";
import { dateWords, roundWords, trumpWords, winnerWords } from "./words.js";

/** @import { Drive, DriveSheet } from "../../client/types.js" */

/** @type {(root: HTMLElement, drive: Drive, what: "cards" | "results") => Promise<void>} */
export async function showPaper(root, drive, what) {
  const sheet = what === "cards" && (await api.drive(drive.id).sheet());
  const pages = sheet
    ? stillPlaying(drive).map(({ name }) => movementCard(drive, sheet, name))
    : [results(drive)];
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
    el("p", {}, dateWords(drive)),
    el("h3", {}, drive.status === "over" ? winnerWords(drive) : `So far: ${roundWords(drive).toLowerCase()}`),
    el("p", {}, planWords(drive)),
    standings(drive),
    restNote(drive),
  );

/** @param {Drive} drive In the order in which they were listed. */
const stillPlaying = ({ standings, round, hands_a_round }) =>
  standings
    .filter(({ until }) => until === null || until > (round - 1) * hands_a_round)
    .sort((a, b) => a.competitor - b.competitor);

/** @param {Drive} drive How to move, where the seats cannot be known beforehand. */
function movingRule({ movement, winners_move }) {
  const splitting = "North or East up a table, South or West down.";
  if (movement === "semi_partner") return ` Losers move: ${splitting} The winners stay partners.`;
  if (movement !== "progressive") return "";
  return ` ${winners_move ? "Winners" : "Losers"} move: ${splitting} The other two become opponents.`;
}

/** @type {(drive: Drive, sheet: DriveSheet, name: string) => HTMLElement} */
function movementCard(drive, { rounds }, name) {
  const rows = drive.suits.map((_, before) => {
    const start = [before + 1, trumpWords(drive, before + 1)];
    const round = rounds.find(({ hands }) => hands.includes(before + 1));
    if (!round) return [...start, "", "", ""];
    const step = round.hands.indexOf(before + 1);
    const card = round.names[step].indexOf(name);
    if (card < 0) return [...start, "Away", "", ""];
    const table = round.tables.findIndex((four) => four.includes(card));
    if (table < 0) return [...start, "Sit out", "", "6½"];
    const seat = round.tables[table].indexOf(card);
    const ns = round.tricks[step][table];
    const partner = el("bdi", {}, round.names[step][round.tables[table][(seat + 2) % 4]]);
    return [
      ...start,
      `${table + 1}\u00a0${SEAT_NAMES[SEATS[seat]]}`,
      partner,
      ns !== null && seat % 2 ? 13 - ns : ns,
    ];
  });
  return el(
    "section",
    { class: "paper-card" },
    el("h2", {}, el("bdi", {}, name)),
    el("p", {}, `${drive.name}, ${dateWords(drive)}.${movingRule(drive)}`),
    grid(["Hand", "Trumps", "Table", "Partner", "Tricks"], rows, { figures: 1 }),
  );
}
