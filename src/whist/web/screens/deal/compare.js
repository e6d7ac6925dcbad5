/** The way from a finished practice hand back to the link that it was played from. */

import { api } from "../../app/api.js";
import { button } from "../../app/controls.js";
import { navigate } from "../../app/router.js";

/**
 * @param {import("../../app/view.js").View} view
 * @returns {Promise<HTMLElement | null>} Null if it came from no link, or the server cannot say.
 */
export async function compareButton({ id, deal_number }) {
  const past = await api("GET", `/api/games/${id}/hands/${deal_number}`).catch(() => null);
  const compare = () => navigate(`/deal/${past.link}`);
  return past?.link ? button("Compare results", compare, { kind: "primary", icon: "chart" }) : null;
}
