/** The pack that the player has chosen. */

import { cardBack, cardFace, loadArt } from "../art/cards.js";
import { el } from "./dom.js";
import { settings } from "./settings.js";

/** The settings that change how a card is drawn. */
export const LOOK_SETTINGS = ["cards", "deck", "mobileCards"];

export const loadLook = () => loadArt({ design: settings.get("cards"), back: settings.get("deck") });

/** @type {(card: string, slim?: boolean) => HTMLElement} */
export const face = (card, slim = settings.get("mobileCards")) =>
  el("span", { class: "card-side" }, cardFace(card, { design: settings.get("cards"), slim }));

export const back = () =>
  el("span", { class: "card-side" }, cardBack(settings.get("deck"), { slim: settings.get("mobileCards") }));
