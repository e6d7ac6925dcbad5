/** The settings, stored in this browser. settings-sync.js copies the player's ones to and from the server. */

import { BACKS } from "../art/cards.js";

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
/** @type {Key[]} These suit one screen, pointer or room, so they never follow a player to another device. */
const DEVICE_KEYS = ["orientation", "handDisplay", "mobileCards", "singleClick", "drag", "sound"];
export const PLAYER_KEYS = KEYS.filter((key) => !DEVICE_KEYS.includes(key));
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
  set: (key, value) => save({ ...chosen, [key]: value }),

  /** What the player has chosen, for a copy of their data. */
  chosen: () => chosen,

  /** @param {unknown} copy Its valid choices replace the player's. The device's settings stay as they are. */
  replacePlayerChoices: (copy) => save({ ...validChoices(chosen, DEVICE_KEYS), ...playerChoices(copy) }),

  /** Go back to the defaults. */
  reset: () => save({}),

  /**
   * Listen for each change, whether made here, in another tab, or by a default that follows the device.
   * @param {(key: Key) => void} listener
   * @returns {() => void} Stops listening.
   */
  subscribe(listener) {
    listeners.add(listener);
    return () => void listeners.delete(listener);
  },
};

/**
 * The valid choices in `stored` that belong to the player, leaving out the device's.
 * @param {unknown} stored
 * @returns {Partial<Settings>}
 */
export const playerChoices = (stored) => validChoices(stored, PLAYER_KEYS);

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
 * @param {Key[]} [keys]
 * @returns {Partial<Settings>} Unknown keys and invalid values are left out.
 */
function validChoices(stored, keys = KEYS) {
  const valid = keys.filter((key) => VALUES[key].some((value) => value === stored?.[key]));
  return Object.fromEntries(valid.map((key) => [key, stored[key]]));
}

/** @param {Partial<Settings>} choices */
function save(choices) {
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
