/** The card art's public interface. Link cards.css, and await `loadArt` before drawing. */

import { defineFace, loadDesign } from "./definitions.js";
import { SIZES, svgElement } from "./svg.js";

/** @typedef {"classic" | "modern"} Design */

/** The card backs, default first. Each is the file backs/ID.svg. */
export const BACKS = [
  { id: "club", name: "Whist Club" },
  { id: "guilloche", name: "Guilloché" },
  { id: "tartan", name: "Tartan" },
  { id: "deco", name: "Art deco" },
  { id: "waves", name: "Waves" },
  { id: "compass", name: "Compass" },
  { id: "peacock", name: "Peacock" },
  { id: "harlequin", name: "Harlequin" },
  { id: "night", name: "Night sky" },
  { id: "honeycomb", name: "Honeycomb" },
  { id: "rose", name: "Tudor rose" },
  { id: "mosaic", name: "Mosaic" },
  { id: "fern", name: "Fern" },
  { id: "koi", name: "Koi" },
  { id: "window", name: "Rose window" },
  { id: "knot", name: "Knotwork" },
  { id: "lake", name: "Mountain lake" },
  { id: "snowflake", name: "Snowflake" },
  { id: "butterfly", name: "Butterfly" },
  { id: "kilim", name: "Kilim" },
  { id: "bauhaus", name: "Bauhaus" },
  { id: "owl", name: "Owl" },
];

/**
 * Download one design and one back.
 * @param {{design?: Design, back?: string}} [choice]
 * @returns {Promise<void>}
 */
export async function loadArt({ design = "classic", back } = {}) {
  await Promise.all([loadDesign(design), back === undefined ? null : loadBack(back)]);
}

/**
 * A card's face, filling its parent: 5:7, or 4:7 when slim. It is blank until its design is loaded.
 * @param {string} card Suit then rank, such as "SA" or "HT".
 * @param {{design?: Design, slim?: boolean}} [look]
 * @returns {SVGSVGElement}
 */
export function cardFace(card, { design = "classic", slim = false } = {}) {
  const shape = slim ? "slim" : "normal";
  const face = svgElement("svg", {
    class: `card-art suit-${card[0]}`,
    viewBox: `0 0 ${SIZES[shape].width} ${SIZES[shape].height}`,
    preserveAspectRatio: "none",
    "aria-hidden": "true",
  });
  face.append(svgElement("use", { href: `#${defineFace(design, shape, card)}` }));
  return face;
}

/**
 * A card's back, filling its parent. It is an `<img>`, which keeps its many shapes out of the DOM.
 * @param {string} id One of `BACKS`; anything else gives the default.
 * @param {{slim?: boolean}} [look]
 * @returns {HTMLImageElement}
 */
export function cardBack(id, { slim = false } = {}) {
  const image = new Image();
  const file = BACKS.some((back) => back.id === id) ? id : BACKS[0].id;
  image.src = new URL(`backs/${file}.svg`, import.meta.url).href;
  image.className = slim ? "card-art card-art-back card-art-slim" : "card-art card-art-back";
  image.alt = "";
  image.draggable = false;
  image.setAttribute("aria-hidden", "true");
  return image;
}

/**
 * Download a back. It never fails: without the image the card is plain, and the game can go on.
 * @param {string} id
 */
function loadBack(id) {
  return new Promise((resolve) => {
    const image = cardBack(id);
    image.onload = resolve;
    image.onerror = resolve;
  });
}
