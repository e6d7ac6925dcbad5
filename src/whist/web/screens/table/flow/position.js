/**
 * A view is the server's latest state, and a position is the state at an earlier point in the same hand. The
 * whole table is drawn from a position, so that nothing reveals a card before its animation has played.
 */

import { seatAfter } from "../../../words/cards.js";

/** @import { BySide, Seat, View } from "../../../client/types.js" */
/** @import { SeatedView } from "../places.js" */

/**
 * One step of the animation. `count` cards have been played, and `phase` is what is happening: the deal, the
 * last card landing, a won trick on show, the trick being gathered, or the pause before the next card.
 * @typedef {{count: number, phase: "deal" | "play" | "won" | "gather" | "rest"}} Beat
 */

/** @typedef {{seat: Seat, card: string}} Play */
/** @typedef {ReturnType<typeof positionAt>} Position */

/**
 * @param {SeatedView} view
 * @param {Beat} beat
 */
export function positionAt(view, { count, phase }) {
  const plays = [...view.tricks, ...(view.trick ? [view.trick] : [])].flatMap(playsOf);
  const [past, future] = [plays.slice(0, count), plays.slice(count)];
  const { cards, earlier } = view.study ?? { cards: 13, earlier: { NS: 0, EW: 0 } };
  const resting = phase === "rest";
  const gathered = Math.floor((resting ? count : Math.max(0, count - 1)) / 4);
  const tricks = view.tricks.slice(0, gathered);
  const current = resting && count === plays.length;
  const over = current && view.result !== null;
  const tricksWon = perSeat((seat) => tricks.filter(({ winner }) => winner === seat).length);
  const dealerHasPlayed = past.some(({ seat }) => seat === view.dealer);
  /** @param {Play[]} later */
  const heldBefore = (later) => [
    ...view.hand,
    ...later.filter(({ seat }) => seat === view.seat).map(({ card }) => card),
  ];
  return {
    view,
    count,
    phase,
    /** Whether the table has caught up with the view. */
    current,
    over,
    claimed: !over && view.claim !== null && count > view.claim.after,
    dealt: heldBefore(plays),
    hand: heldBefore(future),
    held: perSeat((seat) => cards - past.filter((play) => play.seat === seat).length),
    table: phase === "gather" ? [] : past.slice(4 * gathered),
    turned: dealerHasPlayed ? null : view.turned,
    winner: phase === "won" || phase === "gather" ? view.tricks[gathered].winner : null,
    lastTrick: tricks.at(-1) ?? null,
    tricksWon,
    /** @type {BySide} */
    sideTricks: { NS: earlier.NS + tricksWon.N + tricksWon.S, EW: earlier.EW + tricksWon.E + tricksWon.W },
    turn: resting ? (future[0]?.seat ?? view.turn) : null,
    legal: current ? view.legal : [],
    canClaim: current && view.can_claim,
    score: view.result && !over ? view.result.before : view.score,
    rubberGames: view.rubber?.games.slice(0, view.status === "game_over" && !over ? -1 : undefined) ?? null,
  };
}

/** @type {(trick: NonNullable<View["trick"]>) => Play[]} */
export const playsOf = ({ leader, cards }) =>
  cards.map((card, place) => ({ seat: seatAfter(leader, place), card }));

/** @type {(position: Position, before: Position | null) => boolean} */
export const sameBeat = (position, before) =>
  sameDeal(position, before) && position.count === before?.count && position.phase === before.phase;

/** @type {(position: Position, before: Position | null) => boolean} Whether cards have been taken back. */
export const wentBack = (position, before) =>
  sameDeal(position, before) && position.count < (before?.count ?? 0);

/** @type {(position: Position, before: Position | null) => boolean} */
export const sameDeal = (position, before) => position.view.deal_number === before?.view.deal_number;

/** @type {(count: (seat: Seat) => number) => Record<Seat, number>} */
const perSeat = (count) => ({ N: count("N"), E: count("E"), S: count("S"), W: count("W") });
