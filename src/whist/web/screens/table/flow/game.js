/** The table's connection to the server. It holds the latest view and sends the player's moves. */

import { api } from "../../../client/api.js";
import { ApiError } from "../../../client/errors.js";
import { untilAnswered, watchGame } from "../../../shell/connection.js";
import { announceArrivals } from "../../../ui/attention.js";
import { navigate } from "../../../ui/navigation.js";
import { toast } from "../../../ui/toast.js";
import { importLazily } from "../lazy.js";

/** @import { View } from "../../../client/types.js" */
/** @import { SeatedView } from "../places.js" */

const VERSION_CONFLICT = 409;

export class Game {
  /** @type {SeatedView} */
  #latest;
  /**
   * A card that is shown as played before the server agrees.
   * @type {{card: string, moment: string} | null}
   */
  #sent = null;
  /** @type {(view: SeatedView) => void} */
  #onView = () => {};
  /** @type {(view: View) => void} */
  #updatePeople = () => {};
  #api;
  #left;

  /**
   * @param {SeatedView} view
   * @param {AbortSignal} left Aborted when the player leaves the screen.
   */
  constructor(view, left) {
    this.#latest = view;
    this.#api = api.game(view.id);
    this.#left = left;
  }

  get isInDrive() {
    return this.#latest.drive !== null;
  }

  /**
   * @param {(view: SeatedView, atOnce?: boolean) => void} onView Called at once, and then on every change.
   */
  watch(onView) {
    this.#onView = onView;
    this.#publish();
    const stopWatching = watchGame(this.#latest.id, {
      onView: (view, fresh) => this.#accept(view, fresh),
      onGone: () => {
        // The lobby says why: the host has removed the player, or the table has closed.
        if (this.#latest.mode === "friends") return navigate(`/lobby/${this.#latest.id}`, { replace: true });
        navigate("/", { replace: true });
        if (this.#latest.format.multiplayer) toast("You are no longer at that table.");
      },
    });
    this.#left.addEventListener("abort", stopWatching);
  }

  /** @param {string} card */
  async play(card) {
    const sent = { card, moment: positionKey(this.#latest) };
    this.#sent = sent;
    const answered = this.#move((version) => this.#api.play(version, card));
    this.#publish();
    try {
      await answered;
    } finally {
      if (this.#sent === sent) this.#sent = null;
      this.#publish();
    }
  }

  claim = () => this.#move((version) => this.#api.move("claim", version));
  undo = () => this.#move((version) => this.#api.move("undo", version));
  nextHand = () => this.#move((version) => this.#api.move("next-hand", version));
  rematch = () => this.#move((version) => this.#api.move("rematch", version));

  /** @param {Parameters<ReturnType<typeof api.game>["say"]>[0]} phrase */
  say = async (phrase) => this.#accept(await this.#api.say(phrase));

  showPeople = async () => {
    const { showPeople } = await importLazily("people");
    this.#updatePeople = showPeople(this.#latest, (view) => this.#accept(view));
  };

  leave = async () => this.#accept(await this.#api.leave());

  /**
   * Ask the coach something.
   * @template {{view: View}} Answer
   * @param {(table: ReturnType<typeof api.game>, version: number) => Promise<Answer>} ask
   * @returns {Promise<Answer | null>} Null if play has moved on meanwhile.
   */
  async help(ask) {
    const asked = this.#latest;
    const answer = await ask(this.#api, asked.version);
    this.#accept(answer.view);
    return !this.#sent && positionKey(this.#latest) === positionKey(asked) ? answer : null;
  }

  /**
   * Send a move, retrying through an outage. The move carries its version, so a retry cannot apply it twice.
   * @param {(version: number) => Promise<View>} send
   * @returns {Promise<void>}
   */
  async #move(send) {
    const from = this.#latest;
    try {
      this.#accept(await untilAnswered(() => send(from.version), this.#left));
    } catch (error) {
      if (this.#left.aborted) return;
      if (!(error instanceof ApiError && error.status === VERSION_CONFLICT)) throw error;
      await this.catchUp();
      if (this.#latest.version === from.version) throw error;
      // A hint or a change of seat raises the version without playing a card, so the move is still valid.
      if (positionKey(this.#latest) === positionKey(from)) await this.#move(send);
    }
  }

  async catchUp() {
    const known = this.#latest;
    const view = await this.#api.peek();
    // Trust this view over ours, unless the socket has delivered one meanwhile, which may be newer.
    this.#accept(view, this.#latest === known);
  }

  /**
   * @param {View} view
   * @param {boolean} [fresh] Accept the view even if its version is lower, as after a database restore.
   */
  #accept(view, fresh = false) {
    if (this.#left.aborted || (view.version < this.#latest.version && !fresh)) return;
    if (!isSeated(view)) return navigate(`/lobby/${view.id}`, { replace: true });
    if (view.seats[view.seat].left) {
      navigate("/", { replace: true });
      return toast("You have left that table.");
    }
    // The table is drawn from one seat, so a change of seat reopens the screen.
    if (view.seat !== this.#latest.seat) return navigate(`/game/${view.id}`, { replace: true });
    if (view.format.multiplayer) announceArrivals(this.#latest, view);
    this.#updatePeople(view);
    this.#latest = view;
    if (this.#sent?.moment !== positionKey(view)) this.#sent = null;
    this.#publish();
  }

  #publish() {
    if (!this.#left.aborted)
      this.#onView(this.#sent ? withCard(this.#latest, this.#sent.card) : this.#latest);
  }
}

/**
 * @param {View} view
 * @returns {view is SeatedView}
 */
export const isSeated = (view) => view.seat !== null && view.dealer !== null;

/** @type {(view: View) => string} */
const positionKey = (view) => `${view.deal_number}/${view.plays.join("")}`;

/**
 * The view with the player's card added optimistically. The next turn and the trick's winner are left empty
 * until the server answers.
 * @type {(view: SeatedView, card: string) => SeatedView}
 */
export function withCard(view, card) {
  return {
    ...view,
    hand: view.hand.filter((held) => held !== card),
    plays: [...view.plays, card],
    trick: {
      leader: view.trick?.leader ?? view.seat,
      cards: [...(view.trick?.cards ?? []), card],
      winner: null,
    },
    turn: null,
    legal: [],
    can_claim: false,
    can_undo: false,
  };
}
