/** Sending the device's finished hands and progress to the club. It is safe to repeat, and to break off. */

import { ApiError } from "../errors.js";
import * as http from "../server/http.js";
import { device, notify } from "./engine.js";
import { memory } from "./memory.js";

/** More events than any table has, so that a game which the club refuses is not sent for ever. */
const NEVER_AGAIN = 1e9;
const ASKING_MS = 10_000;

/** @type {Promise<boolean> | null} */
let sending = null;
/** @type {number | undefined} */
let asking;

export const isClubAway = () => asking !== undefined;

/** A browser says when the signal is back, but not when the server is. This says the same for both. */
export function awaitClub() {
  asking ??= setInterval(async () => {
    if (document.hidden || !(await http.request("GET", "/healthz").catch(() => null))) return;
    clearInterval(asking);
    asking = undefined;
    dispatchEvent(new Event("online"));
  }, ASKING_MS);
}

/** Says whether the club now has everything. */
export function sendUp() {
  sending ??= sendAll()
    .catch((error) => {
      if (error instanceof ApiError && error.isOutage) awaitClub();
      return false;
    })
    .finally(() => {
      sending = null;
    });
  return sending;
}

async function sendAll() {
  const player = memory.get("player");
  while (player && memory.get("hasGames")) {
    const parts = /** @type {{id: string}[]} */ (await device.request("GET", "/device/unsent"));
    if (memory.get("player")?.id !== player.id) return false;
    const progress = /** @type {{marks: unknown[]}} */ (await device.request("GET", "/device/marks"));
    if (!parts.length && !progress.marks.length) break;
    if (progress.marks.length) {
      await http.request("POST", `/api/learning/marks?player=${player.id}`, progress).catch(refused);
      await device.request("PUT", "/device/marks", progress);
    }
    for (const part of parts) {
      const received = await http
        .request("POST", `/api/device-games?player=${player.id}`, part)
        .catch(refused);
      await device.request("PUT", `/device/sent/${part.id}`, received);
    }
  }
  return true;
}

/** @param {unknown} error */
function refused(error) {
  if (!(error instanceof ApiError && error.status === 422)) throw error;
  notify(`Something from this device stays out of your record. ${error.message}`);
  return { version: NEVER_AGAIN };
}
