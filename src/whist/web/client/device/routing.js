/**
 * The transport of a club that offers offline play. Once the player has downloaded the game, each request has
 * one owner, the device or the club, which the route table names. Nothing is ever asked of both.
 */

import { isOnDevice } from "../edition.js";
import * as http from "../server/http.js";
import { watch } from "../server/socket.js";
import { currentGames } from "./current-games.js";
import { CannotStart, device, engine } from "./engine.js";
import { memory } from "./memory.js";
import { aroundPlayerChange, firstSync, sync } from "./sync.js";

/** @import { Transport } from "../transport.js" */

/** @type {Record<string, string>} Filled in from `owner_of` in whist/service/routes, which explains each. */
const OWNERS = /* OWNERS */ {};
const PATTERNS = Object.entries(OWNERS).map(([route, owner]) => ({
  pattern: new RegExp(`^${route.replace(/{\w+}/g, "[^/]+")}(\\?|$)`),
  owner,
}));

/** @type {Transport} */
export const clubAndDevice = {
  request,
  download: (path) => (ownerOf("GET", path) === "only device" ? device : http).download(path),
  watch: (id, watcher) => (isOnDevice(id) ? device.watch(id, watcher) : watch(id, watcher)),
};

/** @type {(method: string, path: string, body?: any) => string} */
function ownerOf(method, path, body) {
  const owner = PATTERNS.find(({ pattern }) => pattern.test(`${method} ${path}`))?.owner ?? "club";
  if (path.startsWith("/device/") || (owner === "game" && isOnDevice(path.split("/")[3])))
    return "only device";
  // One route opens every kind of table, and the Daily and friends' tables are shared.
  const isShared = owner === "game" || (path === "/api/games" && body.mode !== "solo");
  return isShared || !memory.get("kept") || engine.failure ? "club" : owner;
}

/** @type {Transport["request"]} */
async function request(method, path, body) {
  const atClub = () => http.request(method, path, body);
  const onDevice = () => device.request(method, path, body);
  /** @param {unknown} error */
  const atClubIfCannotStart = (error) => (error instanceof CannotStart ? atClub() : Promise.reject(error));

  switch (ownerOf(method, path, body)) {
    case "only device":
      return onDevice();
    case "device":
      if (!path.startsWith("/api/games")) await firstSync();
      return (path === "/api/games/current" ? currentGames() : onDevice()).catch(atClubIfCannotStart);
    case "either":
      return atClub().catch((error) => (error.isOutage ? onDevice() : Promise.reject(error)));
    case "record":
      return (await sync()) ? atClub() : { .../** @type {object} */ (await onDevice()), is_partial: true };
    default:
      return aroundPlayerChange(method, path, atClub);
  }
}
