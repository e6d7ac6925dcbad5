/** Building elements. Strings only ever become text, so nothing a player types can become markup. */

/** @typedef {Node | string | number | false | null | undefined} Child */
/** @typedef {Child | readonly Child[]} Children */

/**
 * An element. `onclick` and the like add listeners; `style` is an object of CSS properties; `true` gives
 * a bare attribute, and `false` or null gives none, except that `aria-*` spell out true and false.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, unknown>} [attributes]
 * @param {...Children} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function el(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value === null || value === undefined) continue;
    if (name.startsWith("on")) element.addEventListener(name.slice(2), /** @type {EventListener} */ (value));
    else if (name === "style") setStyle(element, /** @type {Record<string, string | number>} */ (value));
    else if (typeof value === "boolean" && !name.startsWith("aria-")) element.toggleAttribute(name, value);
    else element.setAttribute(name, String(value));
  }
  fill(element, ...children);
  return element;
}

/**
 * Replace an element's children, leaving out `false`, null and undefined.
 * @param {Element} element
 * @param {...Children} children
 */
export function fill(element, ...children) {
  const present = children.flat().filter((child) => child !== false && child !== null && child !== undefined);
  element.replaceChildren(...present.map((child) => (child instanceof Node ? child : String(child))));
}

/**
 * Like `fill`, but if a control had the focus, the new control in its position gets it (or else the last).
 * @param {Element} element
 * @param {...Children} children
 */
export function refill(element, ...children) {
  const controls = () => /** @type {HTMLElement[]} */ ([...element.querySelectorAll("a, button")]);
  const place = controls().findIndex((control) => control.matches(":focus"));
  fill(element, ...children);
  if (place >= 0) (controls()[place] ?? controls().at(-1))?.focus({ preventScroll: true });
}

/**
 * @param {HTMLElement | SVGElement} element
 * @param {Record<string, string | number>} properties By their CSS names, such as "z-index" or "--angle".
 */
export function setStyle(element, properties) {
  for (const [name, value] of Object.entries(properties)) element.style.setProperty(name, String(value));
}

/**
 * Set an element's text only if it differs, which spares the browser a layout on every card.
 * @type {(element: HTMLElement, text: string) => void}
 */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * An element that index.html holds.
 * @param {string} id
 */
export function byId(id) {
  const element = document.getElementById(id);
  if (!element) throw new Error(`The page has no #${id}.`);
  return element;
}

let lastId = 0;

/** An id for tying a label or a description to its control. */
export const uniqueId = () => `id-${++lastId}`;

/** The top dialog, or else the stage. Messages go there, since a modal dialog makes everything else inert. */
export const frontLayer = () => [...document.querySelectorAll("dialog[open]")].at(-1) ?? byId("stage");

/** The parent for the lost-connection notice: the front layer, or its `data-notice-layer` element if any. */
export const noticeLayer = () => frontLayer().querySelector("[data-notice-layer]") ?? frontLayer();

export const prefersReducedMotion = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

export const isInstalledOnIos = () => "standalone" in navigator && navigator.standalone === true;
