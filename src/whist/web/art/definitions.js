/**
 * A hidden SVG that holds the card faces, which cards show with `<use>`. Each face is drawn on first use,
 * because drawing a whole pack takes seconds on a slow phone.
 */

import { drawFace, SLIM_CLIP } from "./layout.js";
import { svgElement } from "./svg.js";

/** @import { Design } from "./cards.js" */
/** @import { CardDesign } from "./layout.js" */
/** @import { SIZES } from "./svg.js" */

/** Each design is a module of its own, so that only the chosen one is downloaded. */
const DESIGNS = {
  classic: () => import("./classic/pack.js"),
  modern: () => import("./modern/pack.js"),
};

/** @type {Map<Design, CardDesign>} */
const artists = new Map();
/** @type {Map<string, [Design, keyof typeof SIZES, string]>} Faces to draw once their design has loaded. */
const waiting = new Map();

// The SVG has zero size instead of being hidden, because browsers do not paint patterns that are under
// display: none.
const store = svgElement("svg", { id: "card-art-store", width: "0", height: "0", "aria-hidden": "true" });
const definitions = store.appendChild(svgElement("defs", {}));
definitions.innerHTML = SLIM_CLIP;

/** @param {Design} design */
export async function loadDesign(design) {
  const { artist } = await DESIGNS[design]();
  if (artists.has(design)) return;
  artists.set(design, artist);
  definitions.appendChild(svgElement("g", {})).innerHTML = artist.shared;
  if (!store.isConnected) document.body.append(store);
  for (const face of waiting.values()) defineFace(...face);
}

/** @type {(design: Design, shape: keyof typeof SIZES, card: string) => string} Returns the face's id. */
export function defineFace(design, shape, card) {
  const id = `${design}-${shape}-${card}`;
  const artist = artists.get(design);
  if (!artist) waiting.set(id, [design, shape, card]);
  else if (!store.getElementById(id)) {
    definitions.appendChild(svgElement("g", { id })).innerHTML = drawFace(artist, card, shape);
    waiting.delete(id);
  }
  return id;
}
