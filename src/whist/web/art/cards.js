/** The page's way in to the card art. Link cards.css, and await `loadArt` before drawing. */

import { SIZES, SVG_NAMESPACE, svgElement } from "./svg.js";

/** @typedef {"classic" | "modern"} Design */

/** Each design is a module of its own, so that only the chosen one is downloaded. */
const DESIGNS = {
  classic: () => import("./classic/pack.js"),
  modern: () => import("./modern/pack.js"),
};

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
  face.append(svgElement("use", { href: `#${design}-${shape}-${card}` }));
  return face;
}

/**
 * A card's back, filling its parent. An image, because browsers draw one once and reuse it.
 * @param {string} id One of `BACKS`; anything else gives the default.
 * @param {{slim?: boolean}} [look]
 * @returns {HTMLImageElement}
 */
export function cardBack(id, { slim = false } = {}) {
  const image = new Image();
  const file = BACKS.some((back) => back.id === id) ? id : BACKS[0]?.id;
  image.src = new URL(`backs/${file}.svg`, import.meta.url).href;
  image.className = slim ? "card-art card-art-back card-art-slim" : "card-art card-art-back";
  image.alt = "";
  image.draggable = false;
  image.setAttribute("aria-hidden", "true");
  return image;
}

/** @param {Design} design */
async function loadDesign(design) {
  const { drawPack } = await DESIGNS[design]();
  const id = `${design}-pack`;
  if (document.getElementById(id)) return;
  // Sized to nothing, because browsers do not paint patterns that are under display: none.
  const markup = `<svg xmlns="${SVG_NAMESPACE}" id="${id}" class="card-art-pack" width="0" height="0"
    aria-hidden="true"><defs>${drawPack()}</defs></svg>`;
  document.body.append(new DOMParser().parseFromString(markup, "image/svg+xml").documentElement);
}

/**
 * A back that does not arrive leaves a plain card, which is no reason to stop a game.
 * @param {string} id
 */
function loadBack(id) {
  return new Promise((resolve) => {
    const image = cardBack(id);
    image.onload = resolve;
    image.onerror = resolve;
  });
}
