/** Links to drives. */

import { dateOf } from "../words/days.js";
import { STAGES } from "../words/drives.js";
import { el } from "./dom.js";

/** @param {import("../client/types.js").ListedDrive[]} drives */
export const driveList = (drives) =>
  el(
    "div",
    { class: "stack" },
    drives.map(({ id, name, status, made }) => {
      const about = el("span", { class: "muted" }, `${STAGES[status]} · ${dateOf(made)}`);
      return el("a", { class: "button row", href: `#/drive/${id}` }, el("bdi", {}, name), about);
    }),
  );
