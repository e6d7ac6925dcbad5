/** Home's line of suggestions: the next lesson, today's puzzle and the Daily, or (once) another CPU level. */

import { api } from "../../client/api.js";
import { el } from "../../ui/dom.js";
import { settings } from "../../ui/settings.js";
import { toast } from "../../ui/toast.js";
import { LEVEL_NAMES } from "../../words/cards.js";

/** @import { Learning } from "../../client/types.js" */

const OFFERED = "whist-club.lessons-offered";

/** @param {boolean} hasPlayed */
export async function whatIsNext(hasPlayed) {
  const { lessons, puzzles, daily_done, streak, suggestion } = await api.learning();
  const hasBegun = lessons.some(({ begun }) => begun);
  if (!hasPlayed && !hasBegun && offerOnce())
    return [link(`/lesson/${lessons[0].id}`, "New to whist? Learn in five minutes")];
  if (suggestion && suggestion.played === settings.get("level")) return suggest(suggestion);
  const lesson = hasBegun && lessons.find(({ done }) => !done);
  const days = streak ? ` (${streak}-day streak)` : "";
  return [
    lesson && link(`/lesson/${lesson.id}`, "Next lesson"),
    puzzles.todays_right === null && link(`/puzzle/${puzzles.todays}`, "Today’s puzzle"),
    daily_done ? streak > 0 && el("span", {}, `${streak}-day streak`) : link("/daily", `Daily${days}`),
  ];
}

/** @type {(path: string, words: string) => HTMLElement} */
const link = (path, words) => el("a", { href: `#${path}` }, words);

function offerOnce() {
  try {
    if (localStorage.getItem(OFFERED)) return false;
    localStorage.setItem(OFFERED, "yes");
  } catch {
    // Without storage the offer cannot be remembered, so it is made at every visit.
  }
  return true;
}

/** @param {NonNullable<Learning["suggestion"]>} suggestion */
async function suggest({ level, harder }) {
  await api.noteSuggested(level);
  const accept = el("button", { type: "button" }, `Try ${LEVEL_NAMES[level]}`);
  const line = el("span", {}, harder ? "A fine run of wins. " : "A hard run of games. ", accept);
  accept.addEventListener("click", () => {
    settings.set("level", level);
    toast(`New games are now against ${LEVEL_NAMES[level]}.`);
    line.remove();
  });
  return [line];
}
