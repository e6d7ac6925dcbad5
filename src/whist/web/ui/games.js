/** Starting games. */

import { api } from "../client/api.js";
import { settings } from "./settings.js";

/** @import { View } from "../client/types.js" */

/**
 * Start a game with the player's settings, or the Daily, which has its own. A solo game replaces the last.
 * @param {"solo" | "daily" | "friends"} mode
 * @param {{day?: string}} [extra] The day of an earlier Daily.
 * @returns {Promise<View>}
 */
export function newGame(mode, extra = {}) {
  return api.newGame({ mode, ...(mode === "daily" ? {} : chosenSetup()), ...extra });
}

/** The levels and rules that the settings ask for, in the server's words. */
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
