/** What the page must know about offline play before Python has started. It is kept in localStorage. */

/** @import { Answer } from "../routes.js" */

const KEY = `whist-club.offline ${new URL(".", document.baseURI).pathname}`;

const DEFAULTS = {
  /** Whether the player has chosen to download the game from their club. */
  wanted: false,
  /** Whether the whole download is on the device. */
  kept: false,
  /** @type {Answer<"get", "/api/me"> | null} The club's player whose games the device plays. */
  player: null,
  /** Whether the device has yet to be given that player's progress in lessons and puzzles. */
  lacksProgress: false,
  /** @type {Answer<"get", "/api/games/current">["waiting"]} What was waiting at the club when it last answered. */
  waiting: [],
  /** When the player last put off a site's advice on keeping their games, in milliseconds. */
  adviceDismissedAt: 0,
};

/** @returns {typeof DEFAULTS} */
function read() {
  try {
    return { ...DEFAULTS, ...JSON.parse(localStorage.getItem(KEY) ?? "{}") };
  } catch {
    return DEFAULTS;
  }
}

export const memory = {
  /** @type {<Key extends keyof typeof DEFAULTS>(key: Key) => (typeof DEFAULTS)[Key]} */
  get: (key) => read()[key],
  /** @param {Partial<typeof DEFAULTS>} changes */
  set(changes) {
    try {
      localStorage.setItem(KEY, JSON.stringify({ ...read(), ...changes }));
    } catch {
      // A browser that stores nothing cannot play offline either, and the download will say so.
    }
  },
};
