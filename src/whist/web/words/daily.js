/** A Daily's result, for its own screen and the leaderboards. */

/** @import { Result } from "../client/types.js" */

/** @type {(result: Result) => string} */
export const scoreLine = (result) => `${result.points_for}–${result.points_against}`;

/** @type {(result: Result) => string} */
export const tricksPerHand = (result) => (result.tricks / result.hands).toFixed(1);
