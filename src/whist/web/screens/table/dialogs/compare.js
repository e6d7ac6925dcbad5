/** The way from a finished practice hand back to the link that it was played from. */

import { api } from "../../../client/api.js";
import { button } from "../../../ui/controls.js";
import { navigate } from "../../../ui/navigation.js";

/**
 * @param {import("../../../client/types.js").View} view
 * @returns {Promise<HTMLElement | null>} Null if it came from no link, or the server cannot say.
 */
export async function compareButton({ id, deal_number }) {
  const past = await api
    .pastHand(id, deal_number)
    .record()
    .catch(() => null);
  const compare = () => navigate(`/deal/${past?.link}`);
  return past?.link ? button("Compare results", compare, { kind: "primary", icon: "chart" }) : null;
}
