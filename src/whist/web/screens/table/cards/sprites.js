/** Card elements that lie at poses and move between them, by transform and opacity alone. */

import { prefersReducedMotion, setStyle } from "../../../ui/dom.js";

/** @import { Pose } from "./fan.js" */

/**
 * How a card arrives or leaves.
 * @typedef {object} Flight
 * @property {Pose[]} via The poses that it passes through, apart from the one where it lies.
 * @property {number} duration
 * @property {number} [delay]
 * @property {HTMLElement} [back] For a card that sets off face down and turns over on the way.
 */

const EASE_OUT = "cubic-bezier(.2, .7, .3, 1)";

/** A group of card elements, such as a hand, each identified by a key. */
export class Sprites {
  /** @type {Map<string, {element: HTMLElement, pose: Pose}>} */
  #sprites = new Map();
  #parent;
  #create;

  /**
   * @param {HTMLElement} parent
   * @param {(key: string) => HTMLElement} create
   */
  constructor(parent, create) {
    this.#parent = parent;
    this.#create = create;
  }

  /** @param {string} key */
  poseOf(key) {
    return this.#sprites.get(key)?.pose;
  }

  /**
   * Lay a card at `pose`. One that is here already slides there, and a new one arrives by `flight`.
   * @param {string} key
   * @param {Pose} pose
   * @param {Flight | null} [flight]
   */
  lay(key, pose, flight) {
    const known = this.#sprites.get(key);
    const element = known?.element ?? this.#create(key);
    if (known && samePose(known.pose, pose)) return element;
    this.#sprites.set(key, { element, pose });
    setStyle(element, {
      "--card-width": `${pose.width}px`,
      "--card-height": `${pose.height}px`,
      "z-index": pose.z,
      transform: transform(pose, pose),
    });
    if (known) return element;
    this.#parent.append(element);
    if (flight && !prefersReducedMotion()) arrive(element, pose, flight);
    return element;
  }

  /**
   * Take away every card but these.
   * @param {string[]} keys
   * @param {Flight | null} [flight]
   */
  keepOnly(keys, flight) {
    for (const [key, { element, pose }] of this.#sprites) {
      if (keys.includes(key)) continue;
      this.#sprites.delete(key);
      if (flight && !prefersReducedMotion()) leave(element, pose, flight);
      else element.remove();
    }
  }
}

/** @type {(a: Pose, b: Pose) => boolean} */
const samePose = (a, b) =>
  a.x === b.x && a.y === b.y && a.width === b.width && a.angle === b.angle && a.z === b.z;

/**
 * The CSS transform that puts an element of `size` at `pose`. It always has the same three functions, so that
 * the browser can interpolate between any two.
 * @type {(pose: Pose, size: Pose) => string}
 */
function transform({ x, y, width, angle }, size) {
  const [left, top] = [Math.round(x - size.width / 2), Math.round(y - size.height / 2)];
  return `translate(${left}px, ${top}px) rotate(${angle}deg) scale(${width / size.width})`;
}

/** @type {(element: HTMLElement, pose: Pose, flight: Flight) => void} */
function arrive(element, pose, { via, duration, delay = 0, back }) {
  /** @type {KeyframeAnimationOptions} */
  const timing = { duration, delay, fill: "backwards" };
  const path = [...via, pose].map((step) => ({ transform: transform(step, pose) }));
  element.animate(path, { ...timing, easing: EASE_OUT });
  const body = element.firstElementChild;
  if (!back || !body) return;
  body.append(back);
  element.classList.add("face-down");
  body.animate(
    { transform: ["scaleX(1)", "scaleX(0)", "scaleX(1)"] },
    { ...timing, duration: duration * 0.7 },
  );
  const turning = back.animate(
    { opacity: [1, 1, 0, 0], offset: [0, 0.35, 0.35, 1] },
    { ...timing, fill: "both" },
  );
  turning.onfinish = turning.oncancel = () => {
    back.remove();
    element.classList.remove("face-down");
  };
}

/** @type {(element: HTMLElement, pose: Pose, flight: Flight) => void} */
function leave(element, pose, { via, duration }) {
  element.setAttribute("aria-hidden", "true");
  const path = [pose, ...via].map((step) => ({ transform: transform(step, pose), easing: "ease-in-out" }));
  element.animate({ opacity: [1, 1, 0], offset: [0, 0.8, 1] }, { duration, fill: "forwards" });
  const leaving = element.animate(path, { duration, fill: "forwards" });
  leaving.onfinish = leaving.oncancel = () => element.remove();
}
