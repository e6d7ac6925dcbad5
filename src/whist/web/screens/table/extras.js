/** What a table does not need in order to deal. It is downloaded once the cards are out. */

import { ApiError } from "../../client/errors.js";

const FILES = {
  hint: () => import("./coach/hint.js"),
  people: () => import("../../ui/people.js"),
  rules: () => import("./dialogs/rules.js"),
  settings: () => import("./dialogs/settings.js"),
};
const AFTER_THE_DEAL_MS = 2500;

/** @type {<Name extends keyof typeof FILES>(name: Name) => ReturnType<(typeof FILES)[Name]>} */
export const extra = (name) =>
  /** @type {any} */ (
    FILES[name]().catch(() => {
      throw new ApiError(0, "That could not be downloaded. Reload when you are back online.");
    })
  );

/** Before they are asked for, so that they still open when the signal has gone. */
export function fetchExtras() {
  const fetchAll = () => Promise.allSettled(Object.values(FILES).map((load) => load()));
  setTimeout(() => navigator.onLine && fetchAll(), AFTER_THE_DEAL_MS);
}
