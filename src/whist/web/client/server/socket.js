/** The live views of a game, a drive or a circle, over a WebSocket that reconnects by itself. */

import { retryDelay } from "../errors.js";
import { onReachable } from "../reachable.js";
import { addressOf } from "./http.js";

/**
 * @template {object} View
 * @typedef {Omit<import("../transport.js").Watcher, "onView"> & {onView: (view: View, fresh: boolean) => void}}
 *   SocketWatcher
 */

const NOT_YOURS = 4404;
/** The server pings every ten seconds, so a longer silence means that the connection is dead. */
const SILENCE_MS = 25_000;

/** @type {import("../transport.js").Transport["watch"]} */
export const watch = (id, watcher) => listen(`/api/games/${encodeURIComponent(id)}/socket`, watcher);

/**
 * @template {object} View
 * @param {string} path
 * @param {SocketWatcher<View>} watcher
 * @returns {() => void} Stops listening.
 */
export function listen(path, { onView, onConnection, onGone }) {
  const address = addressOf(path).href.replace("http", "ws");
  const watching = new AbortController();
  /** @type {WebSocket | undefined} */
  let socket;
  /** @type {number | undefined} */
  let timer;
  let fresh = true;
  let failures = 0;

  function connect() {
    disconnect();
    fresh = true;
    socket = new WebSocket(address);
    socket.onmessage = (event) => receive(JSON.parse(event.data));
    socket.onclose = (event) => (event.code === NOT_YOURS ? gone() : lost());
    timer = setTimeout(lost, SILENCE_MS);
  }

  /** @param {View | {ping: true}} message */
  function receive(message) {
    failures = 0;
    clearTimeout(timer);
    timer = setTimeout(lost, SILENCE_MS);
    onConnection(true);
    if ("ping" in message) return;
    const isFirst = fresh;
    fresh = false;
    onView(message, isFirst);
  }

  function lost() {
    disconnect();
    timer = setTimeout(connect, retryDelay(failures++));
    onConnection(false);
  }

  function gone() {
    stop();
    onGone();
  }

  function disconnect() {
    clearTimeout(timer);
    if (!socket) return;
    socket.onmessage = null;
    socket.onclose = null;
    socket.close();
  }

  function stop() {
    watching.abort();
    disconnect();
  }

  const { signal } = watching;
  onReachable(connect, signal);
  addEventListener("offline", lost, { signal });
  // After the device sleeps, a dead socket can still look open, so always reconnect.
  document.addEventListener("visibilitychange", () => document.hidden || connect(), { signal });
  connect();
  return stop;
}
