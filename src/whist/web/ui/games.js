/** Starting games. */

import { api } from "../client/api.js";
import { confirm } from "./dialog.js";
import { navigate } from "./navigation.js";
import { settings } from "./settings.js";

/** @import { View, Waiting } from "../client/types.js" */

/**
 * Start a game with the player's settings, or the Daily, which has its own. A solo game replaces the last.
 * @param {"solo" | "daily" | "friends"} mode
 * @param {{day?: string}} [extra] The day of an earlier Daily.
 * @returns {Promise<View>}
 */
export function newGame(mode, extra = {}) {
  return api.newGame({ mode, ...(mode === "daily" ? {} : chosenSetup()), ...extra });
}

/**
 * Whether to go ahead with a solo game. If another is unfinished, the player is asked.
 * @param {string} [id] The game to be played, if it exists already.
 */
export async function confirmReplacingSolo(id) {
  // Asked afresh, because a game may have been started in another tab.
  const waiting = /** @type {Waiting[]} */ ((await api.currentGames()).waiting);
  const solo = waiting.find(({ why, at_club }) => why === "solo" && !at_club);
  if (!solo || solo.game.id === id) return true;
  return confirm({
    title: "Replace your game?",
    message:
      "You have a game that is not finished. If you deal again, the new one takes its place on the home screen.",
    action: "Replace it",
    cancel: "Keep it",
  });
}

/** @param {{replace?: boolean}} [how] As for `navigate`. */
export async function playSolo(how) {
  const from = location.hash;
  const isStillHere = () => location.hash === from;
  if (!(await confirmReplacingSolo()) || !isStillHere()) return;
  const { id } = await newGame("solo");
  // If the player left the screen while waiting, leave them be: Home will offer the game.
  if (isStillHere()) navigate(`/game/${id}`, how);
}

/** The levels and rules that the settings ask for, as the server's request fields. */
export function chosenSetup() {
  const level = settings.get("level");
  const partner = settings.get("partnerLevel");
  const rules = {
    target: settings.get("target"),
    honours: settings.get("honours"),
    trumps: settings.get("trumps") ? settings.get("trumpType") : /** @type {const} */ ("off"),
  };
  return {
    level,
    partner_level: partner === "same" ? level : partner,
    rules,
    rubber: settings.get("rubber"),
  };
}
