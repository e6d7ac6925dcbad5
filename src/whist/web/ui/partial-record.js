/** The note on Past games and Statistics while they lack the games that are at the club. */

import { record } from "../client/partial-record.js";
import { el } from "./dom.js";

const WORDS = "With the club out of reach, this has only what was played on this device.";

export const partialRecordNote = () => record.isPartial && el("p", { class: "panel" }, WORDS);
