/** The pack that the player has chosen, and how they hold it. */

import { cardBack, cardFace, loadArt } from "../art/cards.js";
import { sortHand } from "../words/cards.js";
import { el } from "./dom.js";
import { settings } from "./settings.js";

/** @import { Suit } from "../client/types.js" */

/** The settings that change how a card is drawn. */
export const LOOK_SETTINGS = ["cards", "deck", "mobileCards"];

/** The last design to arrive, which serves while another cannot be downloaded. */
let design = settings.get("cards");

export async function loadLook() {
  const wanted = settings.get("cards");
  await loadArt({ design: wanted, back: settings.get("deck") });
  if (wanted === settings.get("cards")) design = wanted;
}

/** @type {(card: string, slim?: boolean) => HTMLElement} */
export const face = (card, slim = settings.get("mobileCards")) =>
  el("span", { class: "card-side" }, cardFace(card, { design, slim }));

export const back = () =>
  el("span", { class: "card-side" }, cardBack(settings.get("deck"), { slim: settings.get("mobileCards") }));

/** @type {(dealt: readonly string[], trump: Suit | null) => string[]} From left to right. */
export const arranged = (dealt, trump) =>
  sortHand(dealt, settings.get("sortOrder"), settings.get("trumpsFirst") ? trump : null);
