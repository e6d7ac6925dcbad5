/** The position being set up. It is kept in the address for a reload, and in the browser for the next visit. */

import { boardPath, positionInQuery } from "../../../ui/positions.js";

/** @import { Position } from "../../../ui/positions.js" */

const KEY = "whist-club.board";

/** @returns {Position} */
export const emptyDraft = () => ({ seat: "S", turned: null, hands: {}, plays: [] });

export function lastDraft() {
  try {
    const query = new URLSearchParams(localStorage.getItem(KEY)?.split("?")[1]);
    return positionInQuery(Object.fromEntries(query)) ?? emptyDraft();
  } catch {
    return emptyDraft();
  }
}

/** @param {Position} position */
export function saveDraft(position) {
  const path = boardPath(position, { as: "setup" });
  history.replaceState(history.state, "", `#${path}`);
  try {
    localStorage.setItem(KEY, path);
  } catch {
    // A browser that stores nothing still has the position in its address.
  }
}
