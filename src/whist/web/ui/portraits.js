/** Players' and CPU players' portraits. The screen imports styles/portraits.css. */

import { icon } from "../art/icons.js";
import { PORTRAITS, portrait } from "../art/portraits.js";
import { api } from "../client/api.js";
import { SEATS } from "../words/cards.js";
import { button, guarded } from "./controls.js";
import { openDialog } from "./dialog.js";
import { el, fill } from "./dom.js";

/** @import { Me, View } from "../client/types.js" */

const IDS = Object.keys(PORTRAITS);
/** Each level has its own four faces, and they grow older as they play better. */
const FIRST_OF_LEVEL = { easy: 0, medium: 4, hard: 8 };

/** @type {(id: string | null) => Element} A portrait, or a plain icon if none was chosen. */
export const portraitOrIcon = (id) => (id && IDS.includes(id) ? portrait(id) : icon("person"));

/**
 * Each seat's portrait. A CPU player never takes one that is already at the table.
 * @param {View} view
 * @returns {Record<string, string | null>}
 */
export function portraitsAt({ seats, level }) {
  /** @type {Record<string, string | null>} */
  const shown = Object.fromEntries(SEATS.map((seat) => [seat, seats[seat].portrait]));
  for (const [place, seat] of SEATS.entries()) {
    if (seats[seat].kind === "person") continue;
    const usual = FIRST_OF_LEVEL[seats[seat].level ?? level] + place;
    const inTurn = [...IDS.slice(usual), ...IDS];
    shown[seat] = inTurn.find((id) => !Object.values(shown).includes(id)) ?? null;
  }
  return shown;
}

/**
 * Open the dialog in which the player chooses a portrait.
 * @param {Me} me
 * @returns {Promise<Me>} The player, once the dialog has closed.
 */
export function choosePortrait(me) {
  return new Promise((resolve) => {
    const options = [...IDS, null].map((id) => {
      const choose = guarded(async () => {
        resolve(await api.player(me.id).choosePortrait(id));
        dialog.close();
      });
      const state = {
        "aria-label": id ? PORTRAITS[id].name : "No portrait",
        "aria-pressed": id === me.portrait,
      };
      return el(
        "button",
        { type: "button", class: "medallion", ...state, onclick: choose },
        portraitOrIcon(id),
      );
    });
    const content = el("div", { class: "portrait-gallery" }, options);
    const dialog = openDialog({ title: "Your portrait", content, onClose: () => resolve(me) });
  });
}

/**
 * The player's portrait, beside a button that changes it.
 * @param {Me} me
 */
export function portraitField(me) {
  let shown = me;
  const frame = el("span", { class: "medallion" }, portraitOrIcon(shown.portrait));
  const change = button("Choose a portrait", async () => {
    shown = await choosePortrait(shown);
    fill(frame, portraitOrIcon(shown.portrait));
  });
  return el("div", { class: "portrait-field" }, frame, change);
}
