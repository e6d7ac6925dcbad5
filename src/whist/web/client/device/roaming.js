/** The transport of a club that offers offline play: the server when it answers, and otherwise the device. */

import { isOnDevice } from "../edition.js";
import { ApiError } from "../errors.js";
import * as http from "../server/http.js";
import { watch } from "../server/socket.js";
import { device, startEngine } from "./engine.js";
import { memory } from "./memory.js";
import { awaitClub, isClubAway, sendUp } from "./sending.js";

/** @import { Answer } from "../routes.js" */
/** @import { Transport } from "../transport.js" */
/** @typedef {Answer<"get", "/api/games/current">} Current */

/** A weak signal neither answers nor fails, and the device is ready to deal. */
const PATIENCE_MS = 4000;
const DEALS = /^POST \/api\/(games|practice)$/;
const NEEDS_NO_CLUB = /^POST \/api\/(reviews|imports)/;
const STUDIES = /^\w+ \/api\/(learning|lessons|puzzles)/;
const CHANGES_PLAYER = /^(POST \/api\/transfers(\/back|\/owner)?$|PUT \/api\/me)/;
const SHOWS_RECORD = /^GET \/api\/(history|statistics)/;

/** @param {string} path */
const isDevices = (path) => path.startsWith("/device/") || isOnDevice(path.replace("/api/games/", ""));

/** @type {Transport} */
export const roaming = {
  request,
  download: (path) => (isDevices(path) ? device.download(path) : http.download(path)),
  watch: (id, watcher) => (isOnDevice(id) ? device.watch(id, watcher) : watch(id, watcher)),
};

/** @type {Transport["request"]} */
async function request(method, path, body) {
  const asked = `${method} ${path}`;
  const ofDevice = async () => noted(method, path, await device.request(method, path, body));
  const ofClub = async () => noted(method, path, await http.request(method, path, body));
  if (isDevices(path)) return ofDevice();
  if (!memory.get("kept")) return ofClub();
  if (path === "/api/games/current") return current();
  const mode = /** @type {{mode?: string} | undefined} */ (body)?.mode ?? "solo";
  if (DEALS.test(asked) && mode === "solo") return orElse(soon(ofClub()), ofDevice);
  if (NEEDS_NO_CLUB.test(asked)) return orElse(ofClub(), ofDevice);
  if (STUDIES.test(asked)) return study(method, ofClub, ofDevice);
  // Before a transfer too, so that the device's games count as its present player's.
  if (SHOWS_RECORD.test(asked) || path.startsWith("/api/transfers")) await sendUp();
  const answer = await ofClub();
  if (CHANGES_PLAYER.test(asked))
    await learnPlayer().catch(() => memory.note({ player: null, waiting: [], marks: [] }));
  return answer;
}

/** @type {(method: string, path: string, answer: any) => Promise<unknown>} */
async function noted(method, path, answer) {
  if (method === "DELETE" && /^\/api\/me(\?|$)/.test(path) && memory.get("player")) {
    if (memory.get("kept")) await device.request("DELETE", "/device/data");
    memory.note({ player: null, waiting: [], marks: [] });
  }
  if (method !== "POST") return answer;
  const onDevice = path === "/device/data" || (answer?.seats && isOnDevice(answer.id));
  if (onDevice) memory.note({ hasGames: true });
  if (onDevice && answer.result) sendUp();
  if (!onDevice && path === "/api/games" && answer.mode !== "friends") noteWaiting(answer);
  if (answer?.mode === "solo" && (onDevice || path === "/api/games" || memory.get("solo") === "device")) {
    memory.note({ solo: onDevice ? "device" : path === "/api/games" ? "replaced" : "club" });
  }
  return answer;
}

/** @param {import("../types.js").View} game Just begun at the club: the signal may go before Home hears of it. */
function noteWaiting(game) {
  const why = game.daily ? "daily" : "solo";
  memory.note({ waiting: [{ why, game }, ...memory.get("waiting").filter((each) => each.why !== why)] });
}

/** @type {(method: string, ofClub: () => Promise<unknown>, ofDevice: () => Promise<unknown>) => Promise<unknown>} */
async function study(method, ofClub, ofDevice) {
  const atTheClub = async () => {
    await sendUp();
    return ofClub();
  };
  // Once the club is known to be away, each card of a lesson need not wait for it again.
  return orElse(isClubAway() ? Promise.reject(noAnswer()) : soon(atTheClub()), async () => {
    await device.request("PUT", "/device/marks", { marks: memory.get("marks") });
    if (method === "POST") memory.note({ hasGames: true });
    return ofDevice();
  });
}

const noAnswer = () => new ApiError(0, "The server is not answering.");

/** Find out whose browser this is, so that the device's games go to that player and no other. */
export async function learnPlayer() {
  const player = /** @type {Answer<"get", "/api/me">} */ (await http.request("GET", "/api/me"));
  if (player.id !== memory.get("player")?.id)
    memory.note({ waiting: [], marks: [], hasGames: true, solo: "club" });
  memory.note({ player });
  const { marks } = /** @type {Answer<"get", "/api/learning/marks">} */ (
    await http.request("GET", `/api/learning/marks?player=${player.id}`)
  );
  memory.note({ marks });
}

/** All that is waiting, at the club and on the device. */
async function current() {
  const asking = /** @type {Promise<Current>} */ (http.request("GET", "/api/games/current"));
  const club = await orElse(soon(asking), async () => null);
  if (club) {
    if (!club.signed_out) await learnPlayer().catch(() => null);
    memory.note({ waiting: club.waiting });
  }
  const there = club?.waiting ?? memory.get("waiting").map((each) => ({ ...each, needs_server: true }));
  // Python is slow to start, and news of a game at the club need not wait for it.
  if (!club) startEngine();
  const asksDevice = memory.get("hasGames") || (!club && !there.length);
  const here = asksDevice ? await onDeviceNow(Boolean(club)) : null;
  const own = here?.waiting.filter(({ why }) => why !== "solo" || memory.get("solo") !== "replaced") ?? [];
  const comesFirst = !club || memory.get("solo") === "device";
  const ownFinished = comesFirst && memory.get("solo") !== "replaced" ? here?.finished_solo : null;
  if (club && here) sendUp().then((isDone) => memory.note({ hasGames: !isDone || own.length > 0 }));
  return {
    signed_out: club?.signed_out ?? false,
    drives: club?.drives ?? [],
    settings: club?.settings ?? null,
    finished_solo: ownFinished ?? club?.finished_solo ?? null,
    waiting: comesFirst ? [...own, ...there] : [...there, ...own],
  };
}

/** @param {boolean} clubAnswers Then an engine that will not start must not stand in the way. */
async function onDeviceNow(clubAnswers) {
  const asking = /** @type {Promise<Current>} */ (device.request("GET", "/api/games/current"));
  return clubAnswers ? asking.catch(() => null) : asking;
}

/** @type {<A, B>(first: Promise<A>, otherwise: () => Promise<B>) => Promise<A | B>} */
const orElse = (first, otherwise) =>
  first.catch((error) => {
    if (!(error instanceof ApiError && error.isOutage)) throw error;
    awaitClub();
    return otherwise();
  });

/** @type {<A>(answer: Promise<A>) => Promise<A>} */
const soon = (answer) =>
  new Promise((resolve, reject) => {
    answer.then(resolve, reject);
    setTimeout(reject, PATIENCE_MS, noAnswer());
  });
