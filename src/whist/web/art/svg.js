/** Helpers for drawing the art. Most return SVG markup. */

const SVG_NAMESPACE = "http://www.w3.org/2000/svg";

/** The two shapes of card, in drawing units. */
export const SIZES = { normal: { width: 250, height: 350 }, slim: { width: 200, height: 350 } };

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} attributes
 * @returns {SVGElementTagNameMap[Tag]}
 */
export function svgElement(tag, attributes) {
  const element = document.createElementNS(SVG_NAMESPACE, tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element;
}

/** @type {(d: string, x?: number, y?: number, scale?: number, angle?: number) => string} */
export const stamp = (d, x = 0, y = 0, scale = 1, angle = 0) =>
  `<path transform="translate(${x} ${y}) scale(${scale}) rotate(${angle})" d="${d}"/>`;

/** @type {(id: string, d: string) => string} */
export const clip = (id, d) => `<clipPath id="${id}"><path d="${d}"/></clipPath>`;

/** @type {(attributes: string, ...parts: string[]) => string} */
export const group = (attributes, ...parts) => `<g ${attributes}>${parts.join("")}</g>`;

/** @type {(transform: string, ...parts: string[]) => string} */
export const moved = (transform, ...parts) => group(`transform="${transform}"`, ...parts);

/** @type {(...parts: string[]) => string} The reflection in x = 0. */
export const flipped = (...parts) => moved("scale(-1 1)", ...parts);

/** @type {(...parts: string[]) => string} The parts and their reflection. */
export const mirrored = (...parts) => parts.join("") + flipped(...parts);

/** @type {(...parts: string[]) => string} The parts at both ends of a card whose middle is x = 0. */
export const doubleEnded = (...parts) => parts.join("") + moved("rotate(180 0 175)", ...parts);

/** @type {(count: number, ...parts: string[]) => string} Copies turned evenly about the origin. */
export const around = (count, ...parts) =>
  Array.from({ length: count }, (_, i) => moved(`rotate(${(360 * i) / count})`, ...parts)).join("");

/** @type {(fill: string, d: string) => string} A shape with whatever outline its group has. */
export const shape = (fill, d) => `<path fill="${fill}" d="${d}"/>`;

/** @type {(fill: string, d: string) => string} A shape with no outline. */
export const flat = (fill, d) => `<path fill="${fill}" stroke="none" d="${d}"/>`;

/** @type {(colour: string, width: number, d: string, attributes?: string) => string} */
export const line = (colour, width, d, attributes = "") =>
  `<path fill="none" stroke="${colour}" stroke-width="${width}" ${attributes} d="${d}"/>`;

/** @type {(fill: string, x: number, y: number, radius: number) => string} */
export const disc = (fill, x, y, radius) => `<circle fill="${fill}" cx="${x}" cy="${y}" r="${radius}"/>`;
