/** The note on Past games and Statistics while they lack the games that are at the club. */

import { el } from "./dom.js";

const WORDS = "With the club out of reach, this has only what was played on this device.";

/** @param {object} answer It has `is_partial` if the device gave it in place of the club. */
export const partialRecordNote = (answer) => "is_partial" in answer && el("p", { class: "panel" }, WORDS);
