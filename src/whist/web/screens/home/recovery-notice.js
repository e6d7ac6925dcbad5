/** Home's notice about not losing one's games: the offer of a recovery link, or how to get them back. */

import { api } from "../../client/api.js";
import { button } from "../../ui/controls.js";
import { el } from "../../ui/dom.js";
import { syncSettings } from "../../ui/settings-sync.js";
import { notice } from "./notice.js";

/** Sync the settings, and return the notice that applies to this browser, if any. */
export async function findNotice() {
  // The notice is still due when the settings could not be saved.
  const state = await syncSettings().catch(() => api.browser());
  if (state.player && state.offer_recovery_link) return recoveryOffer(state.player.id);
  if (state.suggest_owner_address)
    return notice([
      "Looking for your games? Open the address that ",
      el("code", {}, "whist"),
      " printed when it started.",
    ]);
  if (!state.player && state.other_players.length)
    return notice("Looking for your games? Switch back to your player under Profile.");
  return null;
}

/** @param {string} player */
function recoveryOffer(player) {
  async function accept() {
    const { showNewLink } = await import("../../ui/transfer-link.js");
    await showNewLink(player, "recovery");
    offer.remove();
  }
  async function decline() {
    await api.player(player).declineRecoveryLink();
    offer.remove();
  }
  const offer = notice(
    "A recovery link saves your games if this browser forgets you.",
    button("No thanks", decline, { kind: "quiet" }),
    button("Get my link", accept),
  );
  return offer;
}
