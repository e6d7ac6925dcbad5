/** The transport carries the page's requests. It uses the server unless `useTransport` replaces it. */

import { download, request } from "./server/http.js";
import { watch } from "./server/socket.js";

/** @import { View } from "./types.js" */

/**
 * @typedef {object} Watcher
 * @property {(view: View, fresh: boolean) => void} onView A `fresh` view is the first of a connection.
 * @property {(connected: boolean) => void} onConnection Called after every message and every failure.
 * @property {() => void} onGone The game does not exist, or is not this player's.
 */

/**
 * A `path` is a route filled in, with its query: "/api/history?before=7". Failures are `ApiError`s.
 * @typedef {object} Transport
 * @property {(method: string, path: string, body?: unknown) => Promise<unknown>} request
 *   The body is JSON or a Blob. The answer is JSON, or null where there is none.
 * @property {(path: string) => Promise<File>} download
 * @property {(gameId: string, watcher: Watcher) => () => void} watch Returns a function that stops watching.
 */

/** @type {Transport} */
export let transport = { request, download, watch };

/** @param {Transport} another */
export function useTransport(another) {
  transport = another;
}
