/** A game as a watcher sees it: the cards that have been played, and no others. */

import { api } from "../../client/api.js";
import { stayAwake } from "../../shell/awake.js";
import { watchGame } from "../../shell/connection.js";
import { alertInTitle } from "../../ui/attention.js";
import { cardChip, trumpLabel } from "../../ui/chips.js";
import { button } from "../../ui/controls.js";
import { el, fill, setText } from "../../ui/dom.js";
import { nameField } from "../../ui/name-field.js";
import { navigate } from "../../ui/navigation.js";
import { face, loadLook } from "../../ui/pack.js";
import { panel, screenLayout } from "../../ui/screen.js";
import { playSound } from "../../ui/sound.js";
import { toast } from "../../ui/toast.js";
import { cardName, SEAT_NAMES, SEATS, seatAfter } from "../../words/cards.js";
import { counted } from "../../words/phrases.js";
import { SAYINGS } from "../../words/sayings.js";

/** @import { Seat, View } from "../../client/types.js" */

export const UNSEATED = "The host has changed the seats, so you are watching";

/**
 * Let someone who arrives after the start choose between watching and asking to play.
 * @type {(root: HTMLElement, id: string) => Promise<void>}
 */
export async function showLateArrival(root, id) {
  if ((await api.game(id).admission()).removed) return showRemoved(root);
  const name = nameField(await api.me());
  /** @param {boolean} wantsSeat */
  async function enter(wantsSeat) {
    if (!(await name.saved())) return;
    await api.game(id).watch(wantsSeat);
    navigate(`/lobby/${id}`, { replace: true });
  }
  screenLayout(
    root,
    { title: "Friends’ table", back: "/friends" },
    panel(
      "The game has begun, but you can still join",
      name.element,
      button("Ask to play", () => enter(true), { kind: "primary" }),
      button("Just watch", () => enter(false)),
    ),
  );
}

/** @param {HTMLElement} root */
export function showRemoved(root) {
  screenLayout(
    root,
    { title: "Friends’ table", back: "/friends" },
    panel(
      "The host has removed you from this table",
      el("p", {}, "You cannot play or watch here again, but you can make a table of your own."),
      el("a", { class: "button primary", href: "#/friends" }, "Play with friends"),
    ),
  );
}

/** @type {(root: HTMLElement, first: View, left: AbortSignal) => Promise<() => void>} */
export async function showWatching(root, first, left) {
  await loadLook();
  const table = api.game(first.id);
  let view = first;
  const advice = el("h2", { class: "lobby-advice", "aria-live": "polite" });
  const ask = button("Ask to play", async () => accept(await table.watch(true)), { kind: "primary" });
  const stay = el(
    "p",
    { class: "muted" },
    "Keep this page open, or the host cannot see that you are waiting.",
  );
  let hasLeft = false;
  const leave = button("Leave", () => {
    hasLeft = true;
    return table.leave().then(goAway);
  });
  const game = el("div", { class: "panel" });
  screenLayout(
    root,
    { title: "Watching", back: "/friends", actions: leave },
    el("div", { class: "panel" }, advice, stay, ask),
    game,
  );

  function goAway() {
    if (left.aborted) return;
    navigate("/friends", { replace: true });
    toast("You are no longer at that table.");
  }

  /** @type {(next: View, fresh?: boolean) => void} */
  function accept(next, fresh = false) {
    if (left.aborted || (next.version < view.version && !fresh)) return;
    view = next;
    if (view.seat) {
      navigate(`/game/${view.id}`, { replace: true });
      playSound("arrival");
      return alertInTitle("You have a seat");
    }
    ask.hidden = view.watching === "asking";
    stay.hidden = !ask.hidden;
    const host = (view.host && view.seats[view.host].name) || "the host";
    const isFull = SEATS.every((seat) => view.seats[seat].kind === "person" && !view.seats[seat].stand_in);
    const wait =
      isFull && !view.between_games
        ? "You can cut in when this game is over"
        : `Waiting for ${host} to seat you`;
    const watching = view.watching === "unseated" ? UNSEATED : "You are watching";
    setText(advice, ask.hidden ? wait : watching);
    const over = { waiting: "", playing: "", hand_over: " is over", game_over: " ended the game" }[
      view.status
    ];
    fill(
      game,
      el(
        "div",
        {},
        el("p", {}, `Hand ${view.hand_number}${over} · `, trumpLabel(view.trump)),
        dealLine(view),
        el(
          "p",
          { class: "muted" },
          `North–South ${view.score.NS}, East–West ${view.score.EW}, to ${view.target}`,
        ),
      ),
      el(
        "div",
        { class: "lobby-seats" },
        el("div", { class: "lobby-cloth felt" }),
        SEATS.map((seat) => place(view, seat)),
      ),
      view.tricks.length > 0 && el("p", { class: "muted" }, "The small cards are the last trick."),
    );
  }

  accept(first);
  stayAwake(left);
  return watchGame(first.id, {
    onView: accept,
    onGone: () => (hasLeft ? goAway() : navigate(`/lobby/${first.id}`, { replace: true })),
  });
}

/** @param {View} view The turned card is named all hand, since the first trick can pass too fast to see it. */
function dealLine({ dealer, turned }) {
  if (!dealer) return null;
  return el("p", {}, `${SEAT_NAMES[dealer]} dealt`, turned && [", and turned the ", cardChip(turned)]);
}

/** @type {(view: View, seat: Seat) => HTMLElement} */
function place(view, seat) {
  // The last trick is shown beside this one, because CPU players play too fast to follow.
  const cards = [view.tricks.at(-1), view.trick].map((trick, isNow) => {
    const card = trick?.cards.find((_, at) => seatAfter(trick.leader, at) === seat);
    const label = card && `${isNow ? "This" : "Last"} trick: ${cardName(card)}`;
    return el("div", card ? { role: "img", "aria-label": label } : {}, card && face(card, false));
  });
  const { name, said } = view.seats[seat];
  return el(
    "div",
    { class: `lobby-seat taken ${seat === view.turn ? "yours" : ""}`, "data-seat": seat },
    el("span", { class: "eyebrow" }, SEAT_NAMES[seat]),
    el("bdi", { class: "lobby-name" }, name ?? "CPU player"),
    el("div", { class: "watched-cards" }, cards),
    el("span", { class: "lobby-status" }, said ? SAYINGS[said] : counted(view.tricks_won[seat], "trick")),
  );
}
