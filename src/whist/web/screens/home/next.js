/** Home's line of suggestions: the next lesson, today's puzzle and the Daily, or (once) another CPU level. */

import { api } from "../../client/api.js";
import { hasServer } from "../../client/edition.js";
import { ApiError } from "../../client/errors.js";
import { el } from "../../ui/dom.js";
import { settings } from "../../ui/settings.js";
import { toast } from "../../ui/toast.js";
import { LEVEL_NAMES } from "../../words/cards.js";

/** @import { Level } from "../../client/types.js" */

const OFFERED = "whist-club.lessons-offered";
const DAY_MS = 86_400_000;

/** @param {boolean} hasPlayed */
export async function whatIsNext(hasPlayed) {
  const [{ lessons, puzzles, suggested }, daily] = await Promise.all([
    api.learning(),
    api.today().catch(nothingIfRefused),
  ]);
  // With no Daily the club is out of reach, and a rating would have only this device's hands.
  const level = hasPlayed && daily && (await matchingLevel().catch(nothingIfRefused));
  const hasBegun = lessons.some(({ begun }) => begun);
  if (!hasPlayed && !hasBegun && isFirstDay())
    return [link(`/lesson/${lessons[0].id}`, "New to whist? Learn in five minutes")];
  if (level && level !== settings.get("level") && !suggested.includes(level)) return suggest(level);
  const lesson = hasBegun && lessons.find(({ done }) => !done);
  return [
    lesson && link(`/lesson/${lesson.id}`, "Next lesson"),
    puzzles.todays_right === null && link(`/puzzle/${puzzles.todays}`, "Today’s puzzle"),
    daily && dailyLine(daily),
  ];
}

/** @param {unknown} error */
function nothingIfRefused(error) {
  if (!(error instanceof ApiError)) throw error;
  return null;
}

/** @param {import("../../client/types.js").Today} today */
function dailyLine({ calendar, day, streak }) {
  if ((calendar[day] ?? "begun") !== "begun") return streak > 0 && el("span", {}, `${streak}-day streak`);
  return link("/daily", streak ? `Daily (${streak}-day streak)` : "Today’s Daily");
}

/** The level nearest to the player's rating. A server also judges their latest hands, for the next visit. */
async function matchingLevel() {
  const { level, waiting } = await api.rating({ judge: false });
  // A device has one thread, on which judging would hold up a new game.
  if (waiting && hasServer) api.rating({ judge: true }).catch(nothingIfRefused);
  return level;
}

/** @type {(path: string, words: string) => HTMLElement} */
const link = (path, words) => el("a", { href: `#${path}` }, words);

function isFirstDay() {
  try {
    const firstVisit = localStorage.getItem(OFFERED) ?? String(Date.now());
    localStorage.setItem(OFFERED, firstVisit);
    return Date.now() - Number(firstVisit) < DAY_MS;
  } catch {
    // Without storage the offer cannot be remembered, so it is made at every visit.
    return true;
  }
}

/** @param {Level} level */
async function suggest(level) {
  await api.noteSuggested(level);
  const accept = el("button", { type: "button" }, `Try ${LEVEL_NAMES[level]}`);
  const line = el("span", {}, `Your rating is nearest ${LEVEL_NAMES[level]}’s. `, accept);
  accept.addEventListener("click", () => {
    settings.set("level", level);
    toast(`New games are now against ${LEVEL_NAMES[level]}.`);
    line.remove();
  });
  return [line];
}
