/** Asks the coach about the position on show, and keeps the answers. */

import { api } from "../../client/api.js";
import { ApiError } from "../../client/errors.js";
import { untilAnswered } from "../../shell/connection.js";

/** @import { AssessedPosition, Seat } from "../../client/types.js" */
/** @import { Lines } from "./lines.js" */

/** Questions are limited as hints are, so a position that is only stepped through is not asked about. */
const PAUSE_MS = 300;

/**
 * @param {Lines} lines
 * @param {() => void} onAnswer
 * @param {AbortSignal} left
 */
export function assessments(lines, onAnswer, left) {
  /** @type {Map<string, AssessedPosition | ApiError | null>} Null while the coach is thinking. */
  const answers = new Map();
  const keyNow = () => `${lines.current.checked.deal} ${lines.plays}`;
  /** @type {number | undefined} */
  let timer;

  /** @param {Seat} seat */
  async function ask(seat) {
    const { position, plays, current } = lines;
    const { dealer, trump, turned, stakes } = position;
    const hand = current.checked.dealt[seat].filter((card) => !plays.includes(card));
    const request = { seat, dealer, trump, turned, hand, plays, deal: current.checked.deal, ...stakes };
    const key = keyNow();
    answers.set(key, null);
    try {
      answers.set(key, await untilAnswered(() => api.assessPosition(request), left));
    } catch (error) {
      if (left.aborted) return;
      if (!(error instanceof ApiError)) throw error;
      answers.set(key, error);
    }
    if (key === keyNow() && !left.aborted) onAnswer();
  }

  return {
    /** @param {Seat} seat The one on turn. */
    get(seat) {
      const key = keyNow();
      clearTimeout(timer);
      if (!answers.has(key))
        timer = setTimeout(() => key === keyNow() && !left.aborted && ask(seat), PAUSE_MS);
      return answers.get(key);
    },
    forget: () => answers.delete(keyNow()),
  };
}
