/**
 * Syncing a device with its club: finished hands and progress go up, and the club's progress comes down.
 * A sync is safe to repeat and to break off, because the club ignores whatever it already has.
 */

import { ApiError } from "../errors.js";
import { oneAtATime } from "../one-at-a-time.js";
import { reportReachable } from "../reachable.js";
import * as http from "../server/http.js";
import { device, engine, notify } from "./engine.js";
import { memory } from "./memory.js";

/** @import { Answer } from "../routes.js" */

/** More events than any table has, so that a game which the club refuses is not sent again. */
const NEVER_AGAIN = 1e9;
const AFTER_A_CHANGE_MS = 1000;
const RETRY_MS = 10_000;
const CHANGES_PLAYER =
  /^(POST \/api\/transfers(\/back|\/owner)?|PUT \/api\/me(\/portrait)?|DELETE \/api\/me)(\?|$)/;

/** @type {number | undefined} */
let timer;
let wasCutOff = false;
/** The club's marks as they were last given to the device, so that the same ones are not given again. */
let delivered = "";

export function startSyncing() {
  const syncIfUnsent = async () => (await unsent().catch(() => null)) && sync();
  engine.addEventListener("stored", () => wasCutOff || later(AFTER_A_CHANGE_MS, syncIfUnsent));
  addEventListener("online", sync);
  document.addEventListener("visibilitychange", () => document.hidden || sync());
  sync();
}

/**
 * Sync, after any sync that is under way. It never fails: if the club is out of reach, it tries again later.
 * @type {() => Promise<boolean>} Whether the club was in reach.
 */
export const sync = oneAtATime(async () => {
  if (!memory.get("kept") || engine.failure) return true;
  try {
    await sendUp();
    await fetchDown();
    if (wasCutOff) reportReachable();
    wasCutOff = false;
  } catch (error) {
    wasCutOff = error instanceof ApiError && (error.isOutage || error.status === 429);
    if (wasCutOff) later(RETRY_MS, sync);
    // The browser is now another player's, perhaps after a transfer in another tab.
    else if (error instanceof ApiError && error.status === 409) await learnPlayer().catch(() => null);
  }
  return !wasCutOff;
});

/** Wait until the device has had the player's progress once, so that it does not start them from nothing. */
export const firstSync = () => (memory.get("lacksProgress") && !wasCutOff ? sync() : null);

/** Find out whose browser this is, so that the device's games go to that player and no other. */
export async function learnPlayer() {
  const player = /** @type {Answer<"get", "/api/me">} */ (await http.request("GET", "/api/me"));
  if (player.id !== memory.get("player")?.id) memory.set({ waiting: [], lacksProgress: true });
  memory.set({ player });
}

/**
 * Make a request of the club, and if it changes who the player is, have the device follow.
 * @type {(method: string, path: string, request: () => Promise<unknown>) => Promise<unknown>}
 */
export async function aroundPlayerChange(method, path, request) {
  if (!memory.get("wanted")) return request();
  // A transfer warns of what the present player owns, so the club must have their games first.
  if (path.startsWith("/api/transfers")) await sync();
  const answer = await request();
  if (!CHANGES_PLAYER.test(`${method} ${path}`)) return answer;
  if (method === "DELETE") await device.request("DELETE", "/device/data").catch(() => null);
  await learnPlayer().catch(() => memory.set({ player: null, waiting: [] }));
  return answer;
}

/** @type {(ms: number, action: () => unknown) => void} */
function later(ms, action) {
  clearTimeout(timer);
  timer = setTimeout(action, ms);
}

/** The next of what the club lacks, or null if it has everything. */
async function unsent() {
  const games = /** @type {{id: string}[]} */ (await device.request("GET", "/device/unsent"));
  const progress = /** @type {{marks: unknown[]}} */ (await device.request("GET", "/device/marks"));
  return games.length || progress.marks.length ? { games, progress } : null;
}

async function sendUp() {
  const player = memory.get("player")?.id;
  for (
    let next = await unsent();
    next && player && player === memory.get("player")?.id;
    next = await unsent()
  ) {
    const { games, progress } = next;
    if (progress.marks.length) {
      await http.request("POST", `/api/learning/marks?player=${player}`, progress).catch(reportRefusal);
      await device.request("PUT", "/device/marks", progress);
    }
    for (const game of games) {
      const received = await http
        .request("POST", `/api/device-games?player=${player}`, game)
        .catch(reportRefusal);
      await device.request("PUT", `/device/sent/${game.id}`, received);
    }
  }
}

async function fetchDown() {
  if (!memory.get("player")) await learnPlayer();
  const player = memory.get("player")?.id;
  const progress = await http.request("GET", `/api/learning/marks?player=${player}`);
  if (memory.get("player")?.id !== player) return;
  const text = JSON.stringify([player, progress]);
  if (text !== delivered) await device.request("PUT", "/device/marks", progress);
  delivered = text;
  memory.set({ lacksProgress: false });
  engine.dispatchEvent(new Event("status"));
}

/** @param {unknown} error */
function reportRefusal(error) {
  if (!(error instanceof ApiError && error.status === 422)) throw error;
  notify(`Something from this device stays out of your record at the club. ${error.message}`);
  return { version: NEVER_AGAIN };
}
