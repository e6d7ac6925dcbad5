/** The pack that the player has chosen, and how they hold it. */

import { cardBack, cardFace, loadArt } from "../art/cards.js";
import { sortHand } from "../words/cards.js";
import { el } from "./dom.js";
import { settings } from "./settings.js";

/** @import { Suit } from "../client/types.js" */

/** The settings that change how a card is drawn. */
export const CARD_ART_SETTINGS = ["cards", "deck", "mobileCards"];

/** The design that was last loaded. It stays in use if a newly chosen one cannot be downloaded. */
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

/**
 * The hand, sorted as the settings say.
 * @type {(dealt: readonly string[], trump: Suit | null) => string[]}
 */
export const sortedForDisplay = (dealt, trump) =>
  sortHand(dealt, settings.get("sortOrder"), settings.get("trumpsFirst") ? trump : null);
