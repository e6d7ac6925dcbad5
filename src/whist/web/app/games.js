/** Starting games. */

import { api } from "./api.js";
import { settings } from "./settings.js";

/** @import { Rules, View } from "./view.js" */

/**
 * Start a game with the player's settings, or the Daily, which has its own. A solo game replaces the last.
 * @param {"solo" | "daily" | "friends"} mode
 * @param {Record<string, unknown>} [extra] More of the request, such as the Daily's `day`.
 * @returns {Promise<View>}
 */
export function newGame(mode, extra = {}) {
  return api("POST", "/api/games", { mode, ...(mode === "daily" ? {} : chosenSetup()), ...extra });
}

/** The levels and rules that the settings ask for, in the server's words. */
export function chosenSetup() {
  const level = settings.get("level");
  const partner = settings.get("partnerLevel");
  /** @type {Rules} */
  const rules = {
    target: settings.get("target"),
    honours: settings.get("honours"),
    trumps: settings.get("trumps") ? settings.get("trumpType") : "off",
  };
  return {
    level,
    partner_level: partner === "same" ? level : partner,
    rules,
    rubber: settings.get("rubber"),
  };
}
