/** The little that the page must know of offline play before Python has started. */

/** @import { Answer } from "../routes.js" */

const KEY = `whist-club.offline ${new URL(".", document.baseURI).pathname}`;

const NOTHING = {
  /** Whether the player has chosen to download the game from their club. */
  wanted: false,
  /** Whether the device has held all of it. */
  kept: false,
  /** @type {Answer<"get", "/api/me"> | null} Whose games the device is playing. */
  player: null,
  /** Whether Python need be asked about games to continue, or to send to the club. */
  hasGames: false,
  /** @type {"device" | "club" | "replaced"} Where a solo game was last played, or that the club dealt a new one. */
  solo: "club",
  /** @type {Answer<"get", "/api/games/current">["waiting"]} What was waiting at the club when it last answered. */
  waiting: [],
  /** @type {Answer<"get", "/api/learning/marks">["marks"]} The player's progress at that time. */
  marks: [],
};

/** @returns {typeof NOTHING} */
function recall() {
  try {
    return { ...NOTHING, ...JSON.parse(localStorage.getItem(KEY) ?? "{}") };
  } catch {
    return NOTHING;
  }
}

export const memory = {
  /** @type {<Key extends keyof typeof NOTHING>(key: Key) => (typeof NOTHING)[Key]} */
  get: (key) => recall()[key],
  /** @param {Partial<typeof NOTHING>} changes */
  note(changes) {
    try {
      localStorage.setItem(KEY, JSON.stringify({ ...recall(), ...changes }));
    } catch {
      // A browser that stores nothing cannot play offline either, and the download will say so.
    }
  },
};
