/** Going back through the play of a lesson or a puzzle. */

import { playsOf } from "../flow/position.js";

/** @import { SeatedView } from "../places.js" */

/**
 * The view as it stood after its first `count` cards. With `lying`, a whole trick has yet to be gathered.
 * @type {(view: SeatedView, count: number, lying?: boolean) => SeatedView}
 */
export function rewound(view, count, lying = false) {
  const all = [...view.tricks, ...(view.trick ? [view.trick] : [])];
  const gathered = Math.floor((lying ? count - 1 : count) / 4);
  const later = all.flatMap(playsOf).slice(count);
  return {
    ...view,
    hand: [...view.hand, ...later.filter(({ seat }) => seat === view.seat).map(({ card }) => card)],
    plays: view.plays.slice(0, count),
    tricks: view.tricks.slice(0, gathered),
    trick: { ...all[gathered], cards: view.plays.slice(4 * gathered, count), winner: null },
    turn: null,
    legal: [],
  };
}
