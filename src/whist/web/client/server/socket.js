/** A game's live views, over a WebSocket that reconnects by itself. */

import { retryDelay } from "../errors.js";
import { addressOf } from "./http.js";

/** @import { View } from "../types.js" */

const NOT_YOUR_GAME = 4404;
/** The server pings every ten seconds, so a longer silence means that the connection is dead. */
const SILENCE_MS = 25_000;

/** @type {import("../transport.js").Transport["watch"]} */
export function watch(id, { onView, onConnection, onGone }) {
  const address = addressOf(`/api/games/${encodeURIComponent(id)}/socket`).href.replace("http", "ws");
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
    socket.onclose = (event) => (event.code === NOT_YOUR_GAME ? gone() : lost());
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
  addEventListener("online", connect, { signal });
  addEventListener("offline", lost, { signal });
  // After the device sleeps, a dead socket can still look open, so always reconnect.
  document.addEventListener("visibilitychange", () => document.hidden || connect(), { signal });
  connect();
  return stop;
}
