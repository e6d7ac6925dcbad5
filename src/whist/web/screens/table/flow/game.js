/** The table's line to the server: the latest view in, the player's moves out. */

import { api } from "../../../client/api.js";
import { ApiError } from "../../../client/errors.js";
import { untilAnswered, watchGame } from "../../../shell/connection.js";
import { noteArrivals } from "../../../ui/attention.js";
import { navigate } from "../../../ui/navigation.js";
import { toast } from "../../../ui/toast.js";
import { extra } from "../extras.js";

/** @import { View } from "../../../client/types.js" */
/** @import { SeatedView } from "../places.js" */

const STALE = 409;

export class Game {
  /** @type {SeatedView} */
  #latest;
  /** @type {{card: string, moment: string} | null} A card that is shown as played before the server agrees. */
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

  /** @param {(view: SeatedView, atOnce?: boolean) => void} onView Called at once, and then on every change. */
  watch(onView) {
    this.#onView = onView;
    this.#publish();
    const stopWatching = watchGame(this.#latest.id, {
      onView: (view, fresh) => this.#accept(view, fresh),
      onGone: () => {
        navigate("/", { replace: true });
        if (this.#latest.format.gathers) toast("You are no longer at that table.");
      },
    });
    this.#left.addEventListener("abort", stopWatching);
  }

  /** @param {string} card */
  async play(card) {
    const sent = { card, moment: momentOf(this.#latest) };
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
    const { showPeople } = await extra("people");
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
    return !this.#sent && momentOf(this.#latest) === momentOf(asked) ? answer : null;
  }

  /**
   * A move names its version, so sending it again through an outage cannot make it twice.
   * @param {(version: number) => Promise<View>} send
   * @returns {Promise<void>}
   */
  async #move(send) {
    const from = this.#latest;
    try {
      this.#accept(await untilAnswered(() => send(from.version), this.#left));
    } catch (error) {
      if (this.#left.aborted) return;
      if (!(error instanceof ApiError && error.status === STALE)) throw error;
      await this.catchUp();
      if (this.#latest.version === from.version) throw error;
      // A hint or a change of seat moves the version on and leaves the move as good as it was.
      if (momentOf(this.#latest) === momentOf(from)) await this.#move(send);
    }
  }

  async catchUp() {
    const known = this.#latest;
    const view = await this.#api.glance();
    // Unless the socket has brought news meanwhile, which may be later still.
    this.#accept(view, this.#latest === known);
  }

  /**
   * @param {View} view
   * @param {boolean} [fresh] Whether to believe it even if its version is lower, as it is after a restore.
   */
  #accept(view, fresh = false) {
    if (this.#left.aborted || (view.version < this.#latest.version && !fresh)) return;
    if (!isSeated(view)) {
      navigate(`/lobby/${view.id}`, { replace: true });
      if (view.watching) toast(`${view.seats[this.#latest.seat].name ?? "A CPU player"} has your seat now.`);
      return;
    }
    if (view.seats[view.seat].left) {
      navigate("/", { replace: true });
      return toast("You have left that table.");
    }
    // The table is drawn from one seat, so a change of seat starts it afresh.
    if (view.seat !== this.#latest.seat) return navigate(`/game/${view.id}`, { replace: true });
    if (view.format.gathers) noteArrivals(this.#latest, view);
    this.#updatePeople(view);
    this.#latest = view;
    if (this.#sent?.moment !== momentOf(view)) this.#sent = null;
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
const momentOf = (view) => `${view.deal_number}/${view.plays.join("")}`;

/**
 * The view once the player's card is down. Who plays next, or wins the trick, is for the server to say.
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
