/** Each address after the "#", with its folder under screens/ and its title. */

import { hasServer, offersOffline } from "../client/edition.js";

/** @typedef {[pattern: string, screen: string, title: string]} Route */

/** @type {Route[]} */
const EVERYWHERE = [
  ["/", "home", ""],
  ["/settings", "settings", "Settings"],
  ["/information", "information", "Information"],
  ["/game/:id", "table", "At the table"],
  ["/review/:id/:deal", "board", "Review"],
  ["/review", "board", "Review"],
  ["/board", "board", "Analysis board"],
  ["/learn", "learn", "Learn"],
  ["/lesson/:lesson", "table", "Lesson"],
  ["/puzzles", "puzzles", "Puzzles"],
  ["/puzzle/:puzzle", "table", "Puzzle"],
  ["/history", "history", "Past games"],
  ["/import", "import", "Import a deal"],
  ["/daily", "daily", "Daily"],
  ["/daily/:day", "daily", "Daily"],
  ["/statistics", "statistics", "Statistics"],
];

/** @type {Route[]} */
const SERVER_ONLY = [
  ["/friends", "friends", "Play with friends"],
  ["/join/:code", "friends", "Join a table"],
  ["/lobby/:id", "lobby", "Friends’ table"],
  ["/drives", "drives", "Whist drives"],
  ["/drive/:id", "drive", "Drive"],
  ["/drive/:id/:page", "drive", "Drive"],
  ["/circles", "circles", "Circles"],
  ["/circle/:id", "circle", "Circle"],
  ["/deal/:token", "deal", "A shared deal"],
  ["/leaderboards", "leaderboards", "Leaderboards"],
  ["/profile", "profile", "Profile"],
  ["/owner/:token", "owner", "Welcome"],
  ["/transfer/:code", "transfer", "Move to this device"],
];

/** @type {Route[]} */
const OFFLINE = [["/offline", "offline", "Offline play"]];

export const ROUTES = [...EVERYWHERE, ...SERVER_ONLY, ...(offersOffline ? OFFLINE : [])];

/** @param {string} screen */
export const needsClub = (screen) => !hasServer && SERVER_ONLY.some(([, name]) => name === screen);
