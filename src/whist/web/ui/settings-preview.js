/** A small table that shows the visual settings as they are chosen. */

import { cardBack, cardFace, loadArt } from "../art/cards.js";
import { sortHand } from "../words/cards.js";
import { el, fill } from "./dom.js";
import { settings } from "./settings.js";

const SAMPLE = ["S4", "SA", "H7", "HQ", "CT", "CK", "D9", "DK"];

/** @returns {{element: HTMLElement, draw: () => void}} */
export function preview() {
  const element = el("div", {
    class: "settings-preview felt",
    role: "img",
    "aria-label": "Preview of your cards",
  });

  function draw() {
    const look = { design: settings.get("cards"), slim: settings.get("mobileCards") };
    const cards = sortHand(SAMPLE, settings.get("sortOrder"));
    const rows = settings.get("handDisplay") === "stacked" ? [cards.slice(0, 4), cards.slice(4)] : [cards];
    const faces = rows.map((row) => spread(row.map((name) => cardFace(name, look))));
    element.classList.toggle("slim", look.slim);
    fill(element, card(cardBack(settings.get("deck"), look)), el("div", { class: "preview-hand" }, faces));
    // If the art cannot be downloaded, the faces stay blank and the settings still work.
    loadArt(look).catch(() => null);
  }

  draw();
  return { element, draw };
}

/** @param {Element} art */
const card = (art) => el("div", { class: "preview-card" }, art);

/** @param {Element[]} faces */
const spread = (faces) =>
  el("div", { class: "preview-row", style: { "--covered": faces.length - 1 } }, faces.map(card));
