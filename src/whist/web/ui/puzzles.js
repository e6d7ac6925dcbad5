/** Going to a puzzle. */

import { api } from "../client/api.js";
import { navigate } from "./navigation.js";
import { toast } from "./toast.js";

/**
 * @param {string} [theme] "mistakes" is the player's own.
 * @param {{replace?: boolean}} [how] As for `navigate`.
 */
export async function openNextPuzzle(theme, how) {
  const { id } = await api.nextPuzzle(theme);
  if (id) return navigate(`/puzzle/${id}${theme ? `?theme=${theme}` : ""}`, how);
  navigate("/puzzles", { replace: true });
  toast(
    theme === "mistakes"
      ? "None of your mistakes is due now."
      : "You have tried all of those that suit your rating.",
  );
}
