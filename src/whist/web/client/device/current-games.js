/** The games that are waiting for a player who has both a club and the download: each lists its own. */

import { reportReachable } from "../reachable.js";
import * as http from "../server/http.js";
import { device } from "./engine.js";
import { memory } from "./memory.js";

/** @import { Answer } from "../routes.js" */
/** @typedef {Answer<"get", "/api/games/current">} Current */

const PATH = "/api/games/current";
/** After this long the club's games are listed as they last were, so that a weak signal does not delay play. */
const WAIT_FOR_CLUB_MS = 1500;
const SHARED = ["friends", "rematch", "daily"];
const LATE_ANSWER_KEPT_MS = 1000;

/** @type {Current | null} */
let lateAnswer = null;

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

/** The club's list, or null if it is slow to come. Home is then told to ask again once it has come. */
async function askClub() {
  if (lateAnswer) return lateAnswer;
  const answer = /** @type {Promise<Current>} */ (http.request("GET", PATH)).catch(() => null);
  /** @type {Promise<undefined>} */
  const tooLate = new Promise((resolve) => setTimeout(resolve, WAIT_FOR_CLUB_MS));
  answer.then((club) => club && memory.set({ waiting: club.waiting }));
  const inTime = await Promise.race([answer, tooLate]);
  if (inTime === undefined) answer.then((club) => club && showLateAnswer(club));
  return inTime ?? null;
}

/** @param {Current} club */
function showLateAnswer(club) {
  lateAnswer = club;
  reportReachable();
  setTimeout(() => {
    lateAnswer = null;
  }, LATE_ANSWER_KEPT_MS);
}
