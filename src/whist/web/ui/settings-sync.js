/** Keeps a player's settings the same on all their devices, through a copy on the server. */

import { api } from "../client/api.js";
import { oneAtATime } from "../client/one-at-a-time.js";
import { PLAYER_KEYS, playerChoices, settings } from "./settings.js";

/** @typedef {Record<string, unknown>} Choices */
/** @typedef {{player: string | null, settings: Choices}} Synced The server's copy, as last seen here. */

const STORAGE_KEY = "whist-club.settings-synced";

/**
 * Merge this browser's choices with the server's copy, and store the result in both. Syncs take turns,
 * because one that read the server's copy before another had saved would undo the player's choice.
 * It returns the browser's state as it read it.
 */
export const syncSettings = oneAtATime(async () => {
  const state = await api.browser();
  await mergeAndSave(state);
  return state;
});

/** @param {import("../client/types.js").BrowserState} state */
async function mergeAndSave({ player, settings: stored }) {
  const last = readSynced();
  if (!player) return last ? undefined : saveSynced({ player: null, settings: {} });
  const remote = playerChoices(stored);
  const local = playerChoices(settings.chosen());
  const merged = stored ? merge(local, remote, last, player.id) : local;
  if (differ(merged, local)) settings.replacePlayerChoices(merged);
  saveSynced({ player: player.id, settings: remote });
  if (stored && !differ(merged, remote)) return;
  // If this fails, as it does when another device has just saved, the next sync finds the same difference.
  await api.player(player.id).saveSettings({ settings: playerChoices(merged), was: stored ?? {} });
  saveSynced({ player: player.id, settings: merged });
}

/**
 * Change which player this browser is. Each player's settings stay with them.
 * @template Answer
 * @param {() => Promise<Answer>} signIn
 */
export async function changePlayer(signIn) {
  await syncSettings();
  const answer = await signIn();
  // The player has changed by now, so a failure is left for the sync on the home screen to mend.
  await syncSettings().catch(() => null);
  return answer;
}

/** @type {(local: Choices, remote: Choices, last: Synced | null, player: string) => Choices} */
function merge(local, remote, last, player) {
  // The local choices were made by a visitor, or by the player whom this one has replaced.
  if (last && last.player !== player) return last.player ? remote : { ...local, ...remote };
  // A setting that was changed here since the last sync wins. The others follow the server.
  const base = last?.settings ?? {};
  return Object.fromEntries(
    PLAYER_KEYS.map((key) => [key, local[key] === base[key] ? remote[key] : local[key]]),
  );
}

/** @type {(one: Choices, other: Choices) => boolean} */
const differ = (one, other) => PLAYER_KEYS.some((key) => one[key] !== other[key]);

/** @returns {Synced | null} */
function readSynced() {
  try {
    return JSON.parse(localStorage.getItem(STORAGE_KEY) ?? "null");
  } catch {
    return null;
  }
}

/** @param {Synced} synced */
function saveSynced(synced) {
  try {
    localStorage.setItem(STORAGE_KEY, JSON.stringify(synced));
  } catch {
    // Without storage, every sync is a first one: the local choices win, and the server's fill in the rest.
  }
}
