/** Calling a player back to a tab that they are not looking at. */

import { SEATS } from "../words/cards.js";
import { playSound } from "./sound.js";
import { toast } from "./toast.js";

/** @import { View } from "../client/types.js" */

const CALL = /^● .*? — /;

/** @param {string | null} words Shown in the tab's title while it is hidden. Null clears them. */
export function alertInTitle(words) {
  document.title = `${words && document.hidden ? `● ${words} — ` : ""}${document.title.replace(CALL, "")}`;
}

document.addEventListener("visibilitychange", () => alertInTitle(null));

/**
 * Tell the player when someone joins their table.
 * @type {(before: View, after: View) => void}
 */
export function announceArrivals(before, after) {
  /** @param {View} view */
  const everyone = ({ seats, watchers }) =>
    [...SEATS.map((seat) => seats[seat]), ...watchers].filter(({ name }) => name);
  const known = new Set(everyone(before).map(({ name }) => name));
  const came =
    everyone(after).length > everyone(before).length && everyone(after).find(({ name }) => !known.has(name));
  const asks = after.watchers.find(
    ({ number, wants_seat }) =>
      wants_seat && !before.watchers.some((was) => was.number === number && was.wants_seat),
  );
  const words = asks ? `${asks.name} would like to play` : came && `${came.name} has joined`;
  if (!words || !(before.seat && after.seat)) return;
  playSound("arrival");
  alertInTitle(words);
  if (after.status !== "waiting")
    toast(asks && after.seat === after.host ? `${words}. Choose People to find a seat.` : `${words}.`);
}
