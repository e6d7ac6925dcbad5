/** The lobby of a friends' table. Once play has begun, it sends players to the table and others to watch. */

import { api } from "../../client/api.js";
import { ApiError } from "../../client/errors.js";
import { stayAwake } from "../../shell/awake.js";
import { watchGame } from "../../shell/connection.js";
import { loadScreen } from "../../shell/router.js";
import { announceArrivals } from "../../ui/attention.js";
import { button, guarded } from "../../ui/controls.js";
import { el, setText } from "../../ui/dom.js";
import { invitationPanel } from "../../ui/invitation.js";
import { nameField } from "../../ui/name-field.js";
import { navigate } from "../../ui/navigation.js";
import { loadLook } from "../../ui/pack.js";
import { showPeople } from "../../ui/people.js";
import { portraitField } from "../../ui/portraits.js";
import { panel, screenLayout } from "../../ui/screen.js";
import { toast } from "../../ui/toast.js";
import { SEATS } from "../../words/cards.js";
import { listed } from "../../words/phrases.js";
import { seatPlan } from "./seats.js";
import { setupPanel } from "./setup.js";
import { showLateArrival, showRemoved, showWatching, UNSEATED } from "./watching.js";

/** @import { Seat, View } from "../../client/types.js" */

/**
 * @param {HTMLElement} root
 * @param {Record<string, string>} params
 * @param {AbortSignal} left
 */
export async function show(root, { id }, left) {
  const table = api.game(id);
  let hasLeft = false;
  /** @type {View} */
  let view;
  try {
    view = await table.view();
  } catch (error) {
    if (!(error instanceof ApiError && [403, 404].includes(error.status))) throw error;
    return error.status === 403 ? showLateArrival(root, id) : turnAway();
  }
  if (view.status !== "waiting" && view.watching) return showWatching(root, view, left);
  if (view.status !== "waiting") return goToTable();
  if (!view.seat && (await table.admission()).removed) return showRemoved(root);
  const [me, invitation] = await Promise.all([api.me(), table.invitation()]);
  if (left.aborted) return;

  const name = nameField(me);
  const seats = seatPlan(sit);
  const setup = setupPanel((wanted) => guarded(async () => accept(await table.setUp(wanted)))());
  const advice = el("p", { class: "lobby-advice", role: "status" });
  const start = button("Start game", startGame, { kind: "primary", icon: "play" });
  const leave = button("Leave", leaveTable, { kind: "quiet" });
  /** @type {((view: View) => void) | undefined} */
  let updatePeople;
  const people = button("People", () => {
    updatePeople = showPeople(view, accept);
  });
  const watch = button(
    "Watch, and cut in later",
    async () => (await name.saved()) && accept(await table.watch(true)),
  );
  const ask = button("Ask to play", async () => accept(await table.watch(true)), { kind: "primary" });
  const actions = el("div", { class: "row lobby-actions" }, leave, people, watch, ask, start);
  screenLayout(
    root,
    { title: "Friends’ table", back: "/friends", wide: true },
    // The name field comes first for a newcomer, who might otherwise sit down without seeing it.
    el("div", { class: "panel" }, advice, !view.seat && name.element, actions),
    el(
      "div",
      { class: view.seat && view.seat === view.host ? "lobby hosting" : "lobby" },
      el(
        "div",
        { class: "lobby-column" },
        panel("Seats", seats.element),
        el("div", { class: "panel" }, view.seat && name.element, portraitField(me)),
      ),
      el("div", { class: "lobby-column" }, invitationPanel("Invite your friends", invitation), setup.element),
    ),
  );

  /**
   * @param {View} next
   * @param {boolean} [fresh] Accept it even with a lower version, as when the server is restored from a backup.
   */
  function accept(next, fresh = false) {
    if (left.aborted || (next.version < view.version && !fresh)) return;
    announceArrivals(view, next);
    const hadPlace = view.seat || view.watching;
    if (hadPlace && !(next.seat || next.watching || hasLeft))
      return navigate(`/lobby/${id}`, { replace: true });
    view = next;
    updatePeople?.(view);
    if (view.status !== "waiting") return goToTable();
    seats.update(view);
    setup.update(view);
    setText(advice, adviceFor(view));
    leave.hidden = !(view.seat || view.watching);
    start.hidden = people.hidden = !view.seat || view.seat !== view.host;
    const isFull = Object.values(view.seats).every(({ kind }) => kind === "person");
    watch.hidden = !leave.hidden || !isFull;
    ask.hidden = !view.watching || view.watching === "asking" || !isFull;
  }

  /** @param {Seat} seat */
  async function sit(seat) {
    if (await name.saved()) accept(await table.join(seat));
  }

  async function startGame() {
    await setup.sent();
    accept(await table.start());
  }

  async function leaveTable() {
    hasLeft = true;
    await table.leave();
    if (!left.aborted) navigate("/friends", { replace: true });
  }

  function goToTable() {
    if (!left.aborted) navigate(`/${view.seat ? "game" : "lobby"}/${id}`, { replace: true });
  }

  function turnAway() {
    if (left.aborted) return;
    if (!hasLeft) toast("That table has closed.");
    navigate("/friends", { replace: true });
  }

  accept(view);
  Promise.all([loadScreen("table"), loadLook()]).catch(() => null);
  stayAwake(left);
  return watchGame(id, { onView: accept, onGone: () => hasLeft || left.aborted || navigate(`/lobby/${id}`) });
}

/** @param {View} view */
function adviceFor(view) {
  const free = Object.values(view.seats).filter((seat) => seat.kind !== "person").length;
  if (view.watching === "unseated") return `${UNSEATED}.`;
  if (view.watching && !free) return "You will watch this game, and can cut in for the next.";
  if (view.seat === null) return free ? "Pick a seat to join. Partners sit opposite." : "This table is full.";
  if (view.host && view.host !== view.seat) return `Waiting for ${view.seats[view.host].name} to start.`;
  const seated = SEATS.flatMap((seat) => (seat === view.seat ? [] : (view.seats[seat].name ?? [])));
  const asking = view.watchers.filter(({ wants_seat }) => wants_seat).map(({ name }) => name);
  const sentences = [
    seated.length ? `${theyAre(seated)} in.` : "Start when your friends are in.",
    free && "CPU players take the free seats.",
    asking.length && `${theyAre(asking)} waiting for a seat, under People.`,
  ];
  return sentences.filter(Boolean).join(" ");
}

/** @param {string[]} names */
const theyAre = (names) => `${listed(names)} ${names.length === 1 ? "is" : "are"}`;
