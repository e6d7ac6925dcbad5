/** The organiser's dealings with those who join from their own phones: latecomers, players and scorers. */

import { announce } from "../../ui/announce.js";
import { button } from "../../ui/controls.js";
import { confirm, openDialog, pick } from "../../ui/dialog.js";
import { el } from "../../ui/dom.js";
import { playSound } from "../../ui/sound.js";

/** @import { Drive } from "../../client/types.js" */
/** @import { FollowedDrive } from "./following.js" */
/** @typedef {Drive["people"][number]} Person */

/** @type {(view: Drive, ...roles: Person["role"][]) => Person[]} */
export const withRole = ({ people }, ...roles) => people.filter(({ role }) => roles.includes(role));

/** @param {Drive} view Those to whom the organiser's job could be given. */
export const heirs = (view) =>
  withRole(view, "player", "scorer", "watching").filter(({ organises }) => !organises);

/** @param {Person} person */
const nameAndPresence = ({ name, present }) => (present ? name : `${name} (away)`);

/** @type {(title: string, among: Person[]) => Promise<Person | undefined>} */
const pickPerson = (title, among) =>
  pick(
    title,
    among.map((person) => [person, nameAndPresence(person)]),
  );

/** @param {FollowedDrive} drive Who is asking the organiser for a place, or to keep score. */
export function requestsPanel(drive) {
  /** @param {Drive} view */
  const asking = (view) => (view.you?.organises && view.status !== "over" ? withRole(view, "asking") : []);
  const wish = drive.view.real_cards ? "would like to keep score" : "would like a place";
  drive.onChange((now, before) => {
    const known = asking(before).map(({ number }) => number);
    for (const { name } of asking(now).filter(({ number }) => !known.includes(number))) {
      playSound("arrival");
      announce(`${name} ${wish}.`);
    }
  });

  /** @param {Person} person */
  function row(person) {
    const { name, number, organises } = person;
    const admit = async () => drive.accept(await drive.api.admitScorer(number));
    const yes = drive.view.real_cards
      ? button(`Admit ${name}`, admit, { kind: "primary" })
      : button(`Seat ${name}`, () => seat(drive, person), { kind: "primary" });
    const no = button("Turn away", async () => drive.accept(await drive.api.remove(number)), {
      kind: "quiet",
    });
    no.setAttribute("aria-label", `Turn away ${name}`);
    const words = el("p", {}, el("b", {}, el("bdi", {}, name)), ` ${wish}.`);
    return el("li", {}, words, el("div", { class: "row" }, yes, !organises && no));
  }
  return drive.part(
    (view) => asking(view).map(({ number, name }) => [number, name]),
    (view) =>
      asking(view).length > 0 &&
      el("div", { class: "panel drive-requests" }, el("ul", { class: "drive-rows" }, asking(view).map(row))),
  );
}

/**
 * The movement cards on offer, with their labels: the latecomer's own old one first, then CPU players', and
 * then those of people who are away.
 * @type {(latecomer: Person, view: Drive) => [number, string][]}
 */
function placesFor({ name, last_card }, view) {
  /** @type {(card: number, holder?: Person) => number} */
  function order(card, holder) {
    if (card === last_card) return 0;
    if (!holder) return 1;
    return holder.present ? 3 : 2;
  }
  const places = view.names.map((holderName, card) => {
    const holder = view.people.find((person) => person.card === card);
    const table = view.tables.find(({ cards }) => cards.includes(card));
    const label = [
      holder ? nameAndPresence(holder) : holderName,
      view.tables.length > 1 && table && `table ${table.number}`,
      card === last_card && `where ${name} was`,
    ];
    return { card, order: order(card, holder), label: label.filter(Boolean).join(", ") };
  });
  // In a duplicate drive, someone who has had a place may have seen the deals from it, so can have no other.
  return places
    .filter(({ card }) => !view.duplicate || last_card === null || card === last_card)
    .sort((a, b) => a.order - b.order)
    .map(({ card, label }) => [card, label]);
}

/** @type {(drive: FollowedDrive, latecomer: Person) => Promise<void>} */
async function seat(drive, latecomer) {
  const { name, number } = latecomer;
  const card = await pick(`Whose place does ${name} take?`, placesFor(latecomer, drive.view));
  if (card === undefined) return;
  const missed = drive.view.duplicate ? "counts as an average one" : "scores 6½";
  const message = [
    `${name} plays from the next deal, in place of ${drive.view.names[card]}. Everyone keeps their own score.`,
    `Each hand missed ${missed}. To take a place, they must play at least half of the hands.`,
  ].join(" ");
  if (await confirm({ title: `Seat ${name}?`, message, action: "Seat them" }))
    drive.accept(await drive.api.place(card, number));
}

/** @param {FollowedDrive} drive */
export async function removePlayer(drive) {
  const isPlaying = drive.view.status === "playing";
  const title = isPlaying ? "Whom does a CPU player replace?" : "Who is not playing?";
  const person = await pickPerson(title, withRole(drive.view, "player"));
  if (person?.card == null) return;
  const message = `${person.name} keeps the score so far, and a CPU player has their place from the next deal. They can ask for a place again.`;
  if (!isPlaying || (await confirm({ title: `Replace ${person.name}?`, message, action: "Replace" })))
    drive.accept(await drive.api.place(person.card, null));
}

/** @param {FollowedDrive} drive */
export async function choosePartners(drive) {
  const one = await pickPerson("Who needs a partner?", withRole(drive.view, "player"));
  const others = withRole(drive.view, "player").filter(({ number }) => number !== one?.number);
  const other = one && (await pickPerson(`Who plays with ${one.name}?`, others));
  if (one?.card == null || other?.card == null) return;
  // Cards 0 and 1 are a pair, and so on. The last of an odd number has none beside it, so its holder moves.
  const [stays, moves] = one.card < other.card ? [one.card, other] : [other.card, one];
  drive.accept(await drive.api.place(stays ^ 1, moves.number));
}

/** @param {FollowedDrive} drive */
export async function handOver(drive) {
  const person = await pickPerson("Who is to organise?", heirs(drive.view));
  if (person) drive.accept(await drive.api.handOver(person.number));
}

/** @param {FollowedDrive} drive */
export function showScorers(drive) {
  /** @param {Person} person */
  function row({ name, number, organises }) {
    const remove = button("Remove", async () => drive.accept(await drive.api.remove(number)));
    remove.setAttribute("aria-label", `Remove ${name}`);
    const job = organises && el("span", { class: "badge" }, "Organiser");
    return el("li", {}, el("b", {}, el("bdi", {}, name)), job || remove);
  }
  const list = drive.part(
    (view) => withRole(view, "scorer").map(({ number, name }) => [number, name]),
    (view) => el("ul", { class: "drive-rows" }, withRole(view, "scorer").map(row)),
  );
  const help = "Someone who is removed can enter nothing more. The scores that they entered stay.";
  openDialog({ title: "Scorers", content: [list, el("p", { class: "muted" }, help)] });
}
