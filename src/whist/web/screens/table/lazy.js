/** Modules that the table does not need for the first deal, and so downloads later. */

import { ApiError } from "../../client/errors.js";

const FILES = {
  hint: () => import("./coach/hint.js"),
  people: () => import("../../ui/people.js"),
  rules: () => import("./dialogs/rules.js"),
  settings: () => import("./dialogs/settings.js"),
};
const AFTER_THE_DEAL_MS = 2500;

/** @type {<Name extends keyof typeof FILES>(name: Name) => ReturnType<(typeof FILES)[Name]>} */
export const importLazily = (name) =>
  /** @type {any} */ (
    FILES[name]().catch(() => {
      throw new ApiError(0, "That could not be downloaded. Reload when you are back online.");
    })
  );

/** Preload the modules soon after the deal, so that they still open if the connection is lost. */
export function preloadLazyModules() {
  const fetchAll = () => Promise.allSettled(Object.values(FILES).map((load) => load()));
  setTimeout(() => navigator.onLine && fetchAll(), AFTER_THE_DEAL_MS);
}
