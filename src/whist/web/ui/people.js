/** Who is at a friends' table, and what its host can do about it. */

import { api } from "../client/api.js";
import { SEAT_NAMES, SEATS, seatAfter } from "../words/cards.js";
import { button, choices, guarded, labelled, toggle } from "./controls.js";
import { confirm, openDialog, pick } from "./dialog.js";
import { el, refill, setText } from "./dom.js";
import { invitationPanel } from "./invitation.js";

/** @import { Seat, View } from "../client/types.js" */

const HINTS = { label: "Allow hints", help: "For a child or a learner. A hint marks the game as assisted." };
/** @type {[View["clocks"], string][]} */
const CLOCKS = [
  ["normal", "Normal"],
  ["slow", "Slow"],
  ["off", "Off"],
];

/**
 * @param {View} first
 * @param {(view: View) => void} accept Called with the view that each request returns.
 * @returns {(view: View) => void} Keeps the dialog up to date, for as long as it is open.
 */
export function showPeople(first, accept) {
  const table = api.game(first.id);
  let view = first;
  let drawn = "";

  /** @param {Seat} seat */
  const nameAt = (seat) => view.seats[seat].name ?? (view.status === "waiting" ? "Free seat" : "CPU player");
  /** @type {(seats: Seat[]) => [Seat, string][]} */
  const named = (seats) => seats.map((seat) => [seat, `${SEAT_NAMES[seat]}: ${nameAt(seat)}`]);
  /** @type {(name: string, who: {seat: Seat} | {watcher: number}) => HTMLElement} */
  const removeButton = (name, who) =>
    button(
      "Remove",
      async () => {
        const message = "They will not be able to come back to this table.";
        if (await confirm({ title: `Remove ${name}?`, message, action: "Remove", danger: true }))
          accept(await table.remove(who));
      },
      { kind: "quiet" },
    );
  /** @type {(name: string, about: string, actions: (HTMLElement | false)[]) => HTMLElement} */
  const row = (name, about, actions) =>
    el(
      "div",
      { class: "labelled", role: "group", "aria-label": name },
      el(
        "span",
        { class: "labelled-words" },
        el("bdi", { class: "labelled-name" }, name),
        el("span", { class: "muted" }, about),
      ),
      view.seat === view.host && el("span", { class: "row" }, actions),
    );

  /** @param {Seat} seat */
  async function freeSeat(seat) {
    const title = `Free ${nameAt(seat)}’s seat?`;
    const message = `A CPU player takes ${view.turn ? "their cards" : "the seat"} at once. They can watch, and ask to play again.`;
    if (
      view.status === "waiting" ||
      (await confirm({ title, message, action: "Free the seat", danger: true }))
    )
      accept(await table.giveSeat(seat, null));
  }

  /** @param {Seat} seat */
  function seatRow(seat) {
    const { kind, present } = view.seats[seat];
    const about = [SEAT_NAMES[seat], seat === view.host && "host", kind === "person" && !present && "away"];
    const free = button("Free the seat", () => freeSeat(seat));
    const isOther = kind === "person" && seat !== view.seat;
    return row(
      nameAt(seat),
      about.filter(Boolean).join(" · "),
      isOther ? [free, removeButton(nameAt(seat), { seat })] : [],
    );
  }

  /** @param {View["watchers"][number]} watcher */
  function watcherRow({ name, number, wants_seat }) {
    const open = SEATS.filter(
      (seat) => view.between_games || view.seats[seat].kind !== "person" || view.seats[seat].stand_in,
    );
    async function give() {
      const seat = await pick(`Whose place does ${name} take?`, named(open));
      if (seat) accept(await table.giveSeat(seat, number));
    }
    const wish = open.length ? "Would like to play" : "Would like to cut in, when this game is over";
    const giver = wants_seat && open.length > 0 && button("Give a seat", give, { kind: "primary" });
    return row(name, wants_seat ? wish : "Watching", [giver, removeButton(name, { watcher: number })]);
  }

  async function changePartners() {
    const own = view.seat ?? "S";
    const seat = await pick("Who is to be your partner?", named([seatAfter(own), seatAfter(own, 3)]));
    if (seat) accept(await table.swap(seat, seatAfter(own, 2)));
  }

  /** @param {Parameters<typeof table.setUp>[0]} change */
  const setUp = (change) => guarded(async () => accept(await table.setUp(change)))();
  const hints = toggle({ ...HINTS, value: view.can_help, onChange: (hints) => setUp({ hints }) });
  const clocks = choices({
    label: "Clocks",
    options: CLOCKS,
    value: view.clocks,
    onChange: (clocks) => setUp({ clocks }),
  });
  const options = el(
    "div",
    { class: "stack" },
    labelled(HINTS, hints.element),
    labelled({ label: "Clocks", help: "Slow gives everyone three times as long." }, clocks.element),
  );
  const list = el("div", { class: "stack" });
  const nextDeal = el("p", { role: "status" });
  const hold = guarded(async () => accept(await table.hold()));
  async function invite() {
    openDialog({
      title: "Latecomers",
      content: invitationPanel("Invite a friend", await table.invitation()),
    });
  }
  const dialog = openDialog({
    title: "People",
    content: el("div", { class: "stack people" }, nextDeal, list, options),
    actions:
      view.status !== "waiting" && view.code !== null && button("Invite a friend", invite, { icon: "link" }),
  });

  /** @param {View} next */
  function update(next) {
    view = next;
    const facts = JSON.stringify([view.seats, view.watchers, view.host, view.between_games]);
    if (!dialog.open) return;
    // A host who chose Play again before coming here would have the next game dealt under them.
    if (isSeatingWatcher(view) && view.seat && view.seats[view.seat].ready) hold();
    setText(nextDeal, nextDealWords(view));
    nextDeal.hidden = !nextDeal.textContent;
    options.hidden = view.seat !== view.host;
    hints.select(view.can_help);
    clocks.select(view.clocks);
    if (facts === drawn) return;
    drawn = facts;
    const mayChange = !options.hidden && view.between_games;
    refill(
      list,
      view.watchers.map(watcherRow),
      SEATS.map(seatRow),
      mayChange && button("Change partners", changePartners),
    );
  }
  update(first);
  return update;
}

/** @param {View} view */
const isSeatingWatcher = ({ seat, host, between_games, watchers }) =>
  seat === host && between_games && watchers.some(({ wants_seat }) => wants_seat);

/** @param {View} view The dialog covers the table's own countdown. */
function nextDealWords(view) {
  if (view.status !== "waiting" && isSeatingWatcher(view))
    return "The next game waits until you say that you are ready.";
  const { countdown } = view;
  return countdown?.reason === "next_hand"
    ? `The next deal comes within ${Math.ceil(countdown.seconds)} seconds.`
    : "";
}
