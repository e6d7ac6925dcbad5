/** The real play of a position, the other lines that have been tried from it, and which card is on show. */

import { api } from "../../client/api.js";
import { ApiError } from "../../client/errors.js";
import { remember } from "../../ui/navigation.js";
import { boardPath } from "../../ui/positions.js";
import { turnAt } from "./steps.js";

/** @import { CheckedPosition, Seat, Suit } from "../../client/types.js" */
/** @import { Position } from "../../ui/positions.js" */

/** @typedef {Position & {dealer: Seat, trump: Suit | null}} ReadyPosition */

/**
 * @typedef {object} Line
 * @property {string[]} plays From the first card of the hand.
 * @property {number} fork The place of its first card that no earlier line has.
 * @property {boolean} byHard Whether Hard finished it.
 * @property {CheckedPosition} checked
 */

/** Past this, the oldest line makes way for a new one. */
const MOST_LINES = 12;

/** @type {(position: ReadyPosition) => string} It leaves out the reader, who may change seats in a review. */
const keyOf = (position) => boardPath({ ...position, seat: "S" });

/** @type {(position: ReadyPosition, plays: string[]) => Parameters<typeof api.dealPosition>[0]} */
export const recordOf = ({ dealer, trump, turned, hands }, plays) => ({
  dealer,
  trump,
  turned,
  hands,
  plays,
});

/** @type {(one: string[], other: string[]) => number} How many cards two lines begin with in common. */
function sharedLength(one, other) {
  const place = one.findIndex((card, at) => card !== other[at]);
  return place < 0 ? one.length : place;
}

/**
 * After a reload or Back, the lines and the card on show are as they were left.
 * @param {ReadyPosition} position
 * @param {number} step Where to begin otherwise.
 */
export async function openLines(position, step) {
  const checked = await api.checkPosition({ position: recordOf(position, position.plays) });
  const real = { plays: position.plays, fork: 0, byHard: false, checked };
  const lines = new Lines(position, real);
  const saved = history.state?.lines?.key === keyOf(position) ? history.state.lines : { tried: [], step };
  /** @type {(line: Omit<Line, "checked">) => Promise<Line>} */
  const restored = async (line) => ({ ...line, checked: await lines.check(line.plays) });
  lines.tried = await Promise.all(saved.tried.map(restored));
  lines.current = lines.tried[saved.current] ?? real;
  lines.step = Math.max(0, Math.min(Math.trunc(saved.step) || 0, lines.current.plays.length));
  return lines;
}

export class Lines {
  /** @type {Line[]} */
  tried = [];
  step = 0;
  onChange = () => {};
  #address = location.hash;
  #key;
  #isBusy = false;

  /**
   * @param {ReadyPosition} position
   * @param {Line} real
   */
  constructor(position, real) {
    this.#key = keyOf(position);
    this.given = position;
    // A card that the real play showed stays in its hand on every other line.
    this.position = { ...position, hands: real.checked.dealt };
    this.real = real;
    this.current = real;
  }

  get isReal() {
    return this.current === this.real;
  }

  /** The cards played up to the one on show. */
  get plays() {
    return this.current.plays.slice(0, this.step);
  }

  get turn() {
    return turnAt(this.current.checked, this.step);
  }

  /** The card that was really played next, unless the line on show has already left the real play. */
  get realCard() {
    return sharedLength(this.plays, this.real.plays) === this.step
      ? this.real.plays.at(this.step)
      : undefined;
  }

  /** @param {string[]} plays */
  check(plays) {
    return api.checkPosition({ position: recordOf(this.position, plays) });
  }

  /** @param {number} step @param {Line} [line] */
  go(step, line = this.current) {
    this.current = line;
    this.step = Math.min(step, line.plays.length);
    const tried = this.tried.map(({ plays, fork, byHard }) => ({ plays, fork, byHard }));
    this.#save({ key: this.#key, tried, current: this.tried.indexOf(line), step: this.step });
    this.onChange();
  }

  /** Go to where the line on show left the real play. */
  backToReal() {
    this.go(sharedLength(this.plays, this.real.plays), this.real);
  }

  /** @param {Line} line */
  remove(line) {
    this.tried = this.tried.filter((each) => each !== line);
    if (line === this.current) this.backToReal();
    else this.go(this.step);
  }

  /** @param {string} card */
  play(card) {
    const plays = [...this.plays, card];
    return this.#follow(async () => plays, plays.length, false);
  }

  /** Let Hard play every seat from the card on show. All four hands must be known. */
  finish() {
    const { dealer, trump, turned, stakes } = this.position;
    const hand = { deal: this.current.checked.deal ?? "", dealer, trump, turned, plays: this.plays };
    return this.#follow(async () => (await api.finishPosition({ hand, stakes })).plays, this.step, true);
  }

  /**
   * Show the line that has these cards, which may mean lengthening one or adding one.
   * @param {() => Promise<string[]>} cards
   * @param {number} step
   * @param {boolean} byHard
   */
  async #follow(cards, step, byHard) {
    if (this.#isBusy) return;
    this.#isBusy = true;
    try {
      const plays = await cards();
      const all = [this.current, this.real, ...this.tried];
      const found = all.find((line) => sharedLength(plays, line.plays) === plays.length);
      this.go(step, found ?? (await this.#add(plays, byHard)));
    } finally {
      this.#isBusy = false;
    }
  }

  /** @param {string[]} plays @param {boolean} byHard */
  async #add(plays, byHard) {
    const checked = await this.check(plays);
    if (checked.fault) throw new ApiError(422, checked.fault.cause);
    const shorter = this.tried.find((line) => sharedLength(line.plays, plays) === line.plays.length);
    if (shorter) return Object.assign(shorter, { plays, checked, byHard });
    const fork = Math.max(...[this.real, ...this.tried].map((line) => sharedLength(plays, line.plays)));
    const line = { plays, fork, byHard, checked };
    this.tried = [...this.tried, line].slice(-MOST_LINES);
    return line;
  }

  /** @param {object} lines */
  #save(lines) {
    // An answer can come after the player has left, and must not be stored with another screen.
    if (location.hash === this.#address) remember({ lines });
  }
}
