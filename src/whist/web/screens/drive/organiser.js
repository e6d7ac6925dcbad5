/** What only the organiser can do. */

import { api } from "../../client/api.js";
import { button } from "../../ui/controls.js";
import { confirm, pick } from "../../ui/dialog.js";
import { el } from "../../ui/dom.js";
import { panel } from "../../ui/screen.js";
import { typeNames } from "./forms.js";

/** @import { Drive } from "../../client/types.js" */
/** @typedef {Drive["people"][number]} Person */

/** @type {(latest: () => Drive, accept: (drive: Drive) => void) => HTMLElement} */
export function organiserPanel(latest, accept) {
  const { id, status, paused, real_cards, movement, names, people, you } = latest();
  const asks = api.drive(id);
  const isPlaying = status === "playing";
  const players = () => latest().people.filter(({ card }) => card !== null);
  /** @type {(title: string, among: Person[]) => Promise<Person | undefined>} */
  const who = (title, among) =>
    pick(
      title,
      among.map((person) => [person, person.present ? person.name : `${person.name} (away)`]),
    );

  /** @param {Person} person */
  async function seat(person) {
    const cpus = latest().standings.filter(({ cpu }) => cpu);
    const byAbsence = players().sort((a, b) => Number(a.present) - Number(b.present));
    /** @type {[number | null, string][]} */
    const places = [...cpus, ...byAbsence].map((each) => [
      each.card,
      "present" in each && !each.present ? `${each.name} (away)` : each.name,
    ]);
    const card = await pick(`Whose place does ${person.name} take?`, places);
    if (card != null) accept(await asks.place(card, person.number));
  }

  async function remove() {
    const person = await who(
      isPlaying ? "Whom does a CPU player replace?" : "Who is not playing?",
      players(),
    );
    if (person?.card != null) accept(await asks.place(person.card, null));
  }

  async function goneHome() {
    const who = movement === "partners" ? "Who leaves, with their partner," : "Who leaves";
    const card = await pick(`${who} after this round?`, [...latest().names.entries()]);
    if (card === undefined) return;
    const message =
      "They keep the tricks that they have, and are given no more seats. This cannot be undone.";
    if (await confirm({ title: `Is ${latest().names[card]} leaving?`, message, action: "Yes" }))
      accept(await asks.place(card, null));
  }

  async function pair() {
    const one = await who("Who needs a partner?", players());
    const others = players().filter(({ number }) => number !== one?.number);
    const other = one && (await who(`Who plays with ${one.name}?`, others));
    if (one?.card == null || other?.card == null) return;
    // Scorecards 0 and 1 are a pair, and so on. The last of an odd number has none beside it.
    const [stays, moves] = one.card < other.card ? [one.card, other] : [other.card, one];
    accept(await asks.place(stays ^ 1, moves.number));
  }

  async function handOver() {
    const others = latest().people.filter(({ organises }) => !organises);
    const person = await who("Who is to organise?", others);
    if (person) accept(await asks.handOver(person.number));
  }

  async function end() {
    const message = isPlaying
      ? "Only the hands that every table has finished will count. This cannot be undone."
      : "Nobody will be able to join it.";
    if (await confirm({ title: "End the drive now?", message, action: "End it", danger: true }))
      accept(await asks.end());
  }

  const late = people.filter(({ wants_place }) => wants_place);
  const hasPlayers = players().length > 0;
  return panel(
    "Organiser",
    late.map((person) => button(`Seat ${person.name}`, () => seat(person), { kind: "primary" })),
    el(
      "div",
      { class: "row" },
      !real_cards &&
        you?.card === null &&
        !you.wants_place &&
        button("I am playing too", async () => accept(await asks.join())),
      real_cards && names.length >= 4 && button("Change the names", () => typeNames(latest(), accept)),
      real_cards && isPlaying && button("Someone is leaving", goneHome),
      isPlaying && !paused && button("Pause", async () => accept(await asks.pause(true))),
      paused && button("Resume", async () => accept(await asks.pause(false))),
      !isPlaying && hasPlayers && movement === "partners" && button("Choose partners", pair),
      hasPlayers && button(isPlaying ? "Replace someone" : "Remove someone", remove),
      people.length > 1 && button("Hand over", handOver),
      button(isPlaying ? "End early" : "Call it off", end, { kind: "danger" }),
    ),
  );
}
