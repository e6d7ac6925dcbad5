/** The games that are waiting for a player who has both a club and the download: each lists its own. */

import * as http from "../server/http.js";
import { device } from "./engine.js";
import { memory } from "./memory.js";

/** @import { Answer } from "../routes.js" */
/** @typedef {Answer<"get", "/api/games/current">} Current */

const PATH = "/api/games/current";
/** After this long the club's games are listed as they last were, so that a weak signal does not delay play. */
const WAIT_FOR_CLUB_MS = 1500;
const SHARED = ["friends", "rematch", "daily"];

export async function currentGames() {
  const atClub = askClub();
  const own = /** @type {Current} */ (await device.request("GET", PATH));
  const club = await atClub;
  const theirs = (club?.waiting ?? memory.get("waiting")).map((each) => ({
    ...each,
    at_club: true,
    needs_server: !club,
  }));
  const urgent = theirs.filter(({ why }) => club && SHARED.includes(why));
  return {
    ...(club ?? own),
    waiting: [...urgent, ...own.waiting, ...theirs.filter((each) => !urgent.includes(each))],
    finished_solo: own.finished_solo ?? club?.finished_solo ?? null,
  };
}

/** @returns {Promise<Current | null>} */
function askClub() {
  const answer = /** @type {Promise<Current>} */ (http.request("GET", PATH)).then((club) => {
    memory.set({ waiting: club.waiting });
    return club;
  });
  const tooLate = new Promise((resolve) => setTimeout(resolve, WAIT_FOR_CLUB_MS, null));
  return Promise.race([answer.catch(() => null), tooLate]);
}
