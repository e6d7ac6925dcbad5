/** The field in which a player sets their name before joining others. */

import { api } from "../client/api.js";
import { ApiError } from "../client/errors.js";
import { el, uniqueId } from "./dom.js";
import { field } from "./form.js";

/**
 * A field that saves when the player leaves it or presses Enter.
 * @param {import("../client/types.js").Me} me
 * @returns {{element: HTMLElement, saved: () => Promise<boolean>}} `saved` waits for the server's answer.
 */
export function nameField({ id, name }) {
  const outcome = el("p", { id: uniqueId(), role: "status", class: "muted" });
  const input = el("input", { value: name, autocomplete: "nickname", "aria-describedby": outcome.id });
  let saving = Promise.resolve(true);

  /** @type {(words: string, isGood: boolean) => boolean} */
  const report = (words, isGood) => {
    outcome.textContent = words;
    outcome.classList.toggle("error", !isGood);
    input.setAttribute("aria-invalid", String(!isGood));
    return isGood;
  };
  async function save() {
    try {
      await api.player(id).rename(input.value);
      return report("Saved.", true);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      return report(error.message, false);
    }
  }
  const saveInTurn = () => {
    saving = saving.then(save);
    return saving;
  };

  input.addEventListener("change", saveInTurn);
  // The line is never empty, so that the buttons below do not move between a press and its release.
  outcome.textContent = "This is how the others will see you.";
  return {
    element: el("div", { class: "field" }, field("Your name", input), outcome),
    saved: async () => (await saving) || saveInTurn(),
  };
}
