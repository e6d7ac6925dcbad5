/** On a site, where the browser holds the only copy of a player's games: Home's notice about keeping them. */

import { memory } from "../../client/device/memory.js";
import { erasesAfterAWeek, isInstalled, isStorageSafe } from "../../client/device/status.js";
import { button } from "../../ui/controls.js";
import { navigate } from "../../ui/navigation.js";
import { notice } from "./notice.js";

/** The risk does not go away, so the notice comes back the next day. */
const DISMISSED_FOR_MS = 20 * 60 * 60 * 1000;

/** @param {boolean} hasPlayed */
export async function findNotice(hasPlayed) {
  if (Date.now() - memory.get("adviceDismissedAt") < DISMISSED_FOR_MS) return null;
  if (!hasPlayed && isInstalled() && navigator.vendor.startsWith("Apple"))
    return advice("This app starts without your games from Safari.", "Bring them over");
  if (!hasPlayed || (await isStorageSafe())) return null;
  const risk = erasesAfterAWeek()
    ? "This browser erases your games after a week away."
    : "This browser may erase your games to make room.";
  return advice(risk, "Keep them safe");
}

/** @type {(words: string, action: string) => HTMLElement} */
function advice(words, action) {
  function dismiss() {
    memory.set({ adviceDismissedAt: Date.now() });
    element.remove();
  }
  const element = notice(
    words,
    button("Not now", dismiss, { kind: "quiet" }),
    button(action, () => navigate("/offline?keep")),
  );
  return element;
}
