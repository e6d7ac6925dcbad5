/** The player's settings, kept in this browser, with a copy at the club. */

import { BACKS } from "../art/cards.js";
import { api } from "../client/api.js";

const STORAGE_KEY = "whist-club.settings";
const NARROW_PX = 600;
const SHORT_PX = 480;

const ON_OFF = /** @type {readonly boolean[]} */ ([true, false]);
const OFF_ON = /** @type {readonly boolean[]} */ ([false, true]);

/** Every setting's values, default first. */
export const VALUES = /** @type {const} */ ({
  sound: ON_OFF,
  speed: ["normal", "fast"],
  orientation: ["device", "portrait", "landscape-left", "landscape-right", "landscape"],
  handDisplay: ["row", "stacked"],
  sortOrder: ["ascending", "descending"],
  trumpsFirst: OFF_ON,
  singleClick: ON_OFF,
  drag: ON_OFF,
  autoPlay: ["last-trick", "only-card", "off"],
  claim: ON_OFF,
  startingHands: ["review", "never", "always"],
  level: ["medium", "easy", "hard"],
  partnerLevel: ["same", "easy", "medium", "hard"],
  target: [5, 7, 9],
  trumps: ON_OFF,
  trumpType: ["last_card", "alternate", "alternate_no_trumps"],
  honours: ["off", "capped", "traditional"],
  rubber: OFF_ON,
  cards: ["classic", "modern"],
  deck: BACKS.map((back) => back.id),
  mobileCards: OFF_ON,
  theme: [
    "green",
    "blue",
    "merlot",
    "dark-red",
    "light-blue",
    "black",
    "purple",
    "teal",
    "pink",
    "orange",
    "dark-blue",
    "dark-green",
    "charcoal",
  ],
  fourColour: OFF_ON,
  memoryAid: OFF_ON,
  pointers: ON_OFF,
});

/** @typedef {keyof typeof VALUES} Key */
/** @typedef {{[K in Key]: (typeof VALUES)[K][number]}} Settings */

const KEYS = /** @type {Key[]} */ (Object.keys(VALUES));
const touchScreen = matchMedia("(pointer: coarse)");

/** @type {Set<(key: Key) => void>} */
const listeners = new Set();
let stage = { width: innerWidth, height: innerHeight };
let chosen = readChosen();
let current = resolve();

export const settings = {
  /**
   * @template {Key} K
   * @param {K} key
   * @returns {Settings[K]}
   */
  get: (key) => current[key],

  /**
   * @template {Key} K
   * @param {K} key
   * @param {Settings[K]} value
   */
  set: (key, value) => keep({ ...chosen, [key]: value }),

  /** What the player has chosen, for a copy of their data. */
  chosen: () => chosen,

  /** @param {unknown} copy Whatever is valid in it is taken. */
  adopt: (copy) => keep({ ...chosen, ...validChoices(copy) }),

  /** Go back to the defaults. */
  reset: () => keep({}),

  /**
   * Hear of each change, whether made here, in another tab, or by a default that follows the device.
   * @param {(key: Key) => void} listener
   * @returns {() => void} Stops listening.
   */
  subscribe(listener) {
    listeners.add(listener);
    return () => void listeners.delete(listener);
  },
};

/**
 * A browser that has stored no settings takes the club's copy. Any other brings that copy up to date.
 * @param {Record<string, unknown>} copy
 */
export function reconcileSettings(copy) {
  if (isBlank()) {
    if (Object.keys(copy).length) settings.adopt(copy);
  } else if (KEYS.some((key) => chosen[key] !== copy[key])) {
    // If this fails, the next visit to Home finds the same difference.
    api.keepSettings(chosen).catch(() => null);
  }
}

/** Going back to the defaults is a choice too, and is stored as one. */
function isBlank() {
  try {
    return localStorage.getItem(STORAGE_KEY) === null && !Object.keys(chosen).length;
  } catch {
    return !Object.keys(chosen).length;
  }
}

/**
 * Some defaults depend on the stage's size, which is not the window's when the layout is rotated.
 * @param {{width: number, height: number}} size
 */
export function setStageSize(size) {
  stage = size;
  refresh();
}

/** @returns {Settings} */
function resolve() {
  const defaults = /** @type {Settings} */ (Object.fromEntries(KEYS.map((key) => [key, VALUES[key][0]])));
  const narrow = stage.width < NARROW_PX;
  const handDisplay = narrow && stage.height > stage.width ? "stacked" : "row";
  const mobileCards = narrow || stage.height < SHORT_PX;
  return { ...defaults, handDisplay, mobileCards, singleClick: !touchScreen.matches, ...chosen };
}

function refresh() {
  const before = current;
  current = resolve();
  for (const key of KEYS.filter((key) => current[key] !== before[key])) {
    for (const listener of [...listeners]) listener(key);
  }
}

function readChosen() {
  try {
    return validChoices(JSON.parse(localStorage.getItem(STORAGE_KEY) ?? "{}"));
  } catch {
    return {};
  }
}

/**
 * @param {any} stored
 * @returns {Partial<Settings>} Each of the rest takes its default.
 */
function validChoices(stored) {
  const valid = KEYS.filter((key) => VALUES[key].some((value) => value === stored?.[key]));
  return Object.fromEntries(valid.map((key) => [key, stored[key]]));
}

/** @param {Partial<Settings>} choices */
function keep(choices) {
  chosen = choices;
  try {
    localStorage.setItem(STORAGE_KEY, JSON.stringify(chosen));
  } catch {
    // Storage is full or forbidden, so the choice lasts only for this visit.
  }
  refresh();
}

touchScreen.addEventListener("change", refresh);
addEventListener("storage", (event) => {
  if (event.key !== STORAGE_KEY && event.key !== null) return;
  chosen = readChosen();
  refresh();
});
