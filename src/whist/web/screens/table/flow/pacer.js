/** Walks the table towards the server's latest view, one beat at a time, at a pace that can be followed. */

import { settings } from "../../../ui/settings.js";
import { positionAt } from "./position.js";

/** @import { SeatedView } from "../places.js" */
/** @import { Beat, Position } from "./position.js" */

/** Milliseconds at normal speed. */
const DURATIONS = { deal: 2000, play: 320, rest: 280, won: 1150, gather: 430, autoPlay: 450 };
const FAST = 0.5;
/** The tricks of a claim are a formality, so they pass at this share of the usual time. */
const CLAIM_SPEEDUP = 0.45;
/** A lesson says why each trick was won, and that takes a while to read. */
const LESSON_SLOWDOWN = 1.7;
/**
 * Between two of a player's turns come at most six other cards. After a longer gap, jump straight to the
 * view.
 */
const LONGEST_CATCH_UP = 8;

/**
 * How long something takes at the chosen speed, in milliseconds.
 * @param {keyof typeof DURATIONS} what
 */
export function duration(what) {
  return DURATIONS[what] * (settings.get("speed") === "fast" ? FAST : 1);
}

export class Pacer {
  /** @type {Position | null} */
  shown = null;
  /** @type {number | undefined} Set while the shown beat has time left. */
  #timer;
  #draw;

  /** @param {(position: Position, before: Position | null) => void} draw */
  constructor(draw) {
    this.#draw = draw;
  }

  /**
   * Start moving from the shown position towards this view.
   * @param {SeatedView} view
   * @param {boolean} [atOnce] Without showing the cards in between.
   */
  follow(view, atOnce = false) {
    const shown = this.shown;
    if (!shown || shown.view.deal_number !== view.deal_number) {
      const dealing = !view.study && markDealSeen(view) && !document.hidden;
      this.#show(view, dealing ? { count: 0, phase: "deal" } : endOf(view));
    } else if (atOnce || document.hidden || !leadsTo(shown, view)) {
      this.#show(view, endOf(view));
    } else {
      const beat = this.#timer === undefined ? beatAfter(shown, view) : null;
      if (beat) this.#show(view, beat);
      else this.#present(positionAt(view, shown));
    }
  }

  /**
   * Cut short the deal, a claim, or the look at a finished trick.
   * @returns {boolean} Whether there was one.
   */
  skip() {
    const shown = this.shown;
    if (shown?.claimed) this.#show(shown.view, endOf(shown.view));
    else if (shown?.phase === "won" || shown?.phase === "deal") this.#advance();
    else return false;
    return true;
  }

  stop() {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }

  #advance() {
    this.stop();
    if (!this.shown) return;
    const { view } = this.shown;
    const beat = beatAfter(this.shown, view);
    if (beat) this.#show(view, document.hidden ? endOf(view) : beat);
  }

  /**
   * @param {SeatedView} view
   * @param {Beat} beat
   */
  #show(view, beat) {
    this.stop();
    const position = positionAt(view, beat);
    // The player's own card never waits for a pause.
    if (position.turn !== view.seat) {
      const pause =
        duration(beat.phase) *
        (position.claimed ? CLAIM_SPEEDUP : view.study && beat.phase === "won" ? LESSON_SLOWDOWN : 1);
      this.#timer = setTimeout(() => this.#advance(), pause);
    } else if (!position.current) {
      this.#timer = setTimeout(() => this.#advance());
    }
    this.#present(position);
  }

  /** @param {Position} position */
  #present(position) {
    const before = this.shown;
    this.shown = position;
    this.#draw(position, before);
  }
}

/** @type {(view: SeatedView) => Beat} */
function endOf(view) {
  const awaitingWinner = view.trick?.cards.length === 4;
  return { count: view.plays.length, phase: awaitingWinner ? "play" : "rest" };
}

/**
 * The beat that follows, or null if the table has caught up with the view.
 * @type {(beat: Beat, view: SeatedView) => Beat | null}
 */
function beatAfter({ count, phase }, view) {
  if (phase === "won") return { count, phase: "gather" };
  if (phase === "play" && count % 4 === 0) {
    return view.tricks.length >= count / 4 ? { count, phase: "won" } : null;
  }
  if (phase !== "rest") return { count, phase: "rest" };
  if (count === view.plays.length) return null;
  const claimed = view.claim !== null && count >= view.claim.after;
  return { count: count + (claimed ? 4 : 1), phase: "play" };
}

/**
 * Whether playing on from the shown position reaches the view, and soon enough to watch.
 * @type {(shown: Position, view: SeatedView) => boolean}
 */
function leadsTo(shown, view) {
  const plays = shown.view.plays.slice(0, shown.count);
  const gap = (view.claim?.after ?? view.plays.length) - shown.count;
  return (
    (gap <= LONGEST_CATCH_UP || Boolean(view.study)) &&
    plays.every((card, index) => card === view.plays[index])
  );
}

/**
 * Record that this deal has been seen, and say whether to animate it. A reload does not animate it again.
 * @param {SeatedView} view
 */
function markDealSeen(view) {
  const deal = `${view.id}/${view.deal_number}`;
  const untouched = view.hand.length === 13;
  try {
    const seen = sessionStorage.getItem("whist-club.dealt") === deal;
    sessionStorage.setItem("whist-club.dealt", deal);
    return untouched && !seen;
  } catch {
    return untouched;
  }
}
