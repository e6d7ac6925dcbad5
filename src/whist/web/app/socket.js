/** A game's live views, over a socket that mends itself. */

import { forgetOutage, retryDelay, showConnection } from "./connection.js";

/** @import { View } from "./view.js" */

const NOT_YOUR_GAME = 4404;
/** The server pings every ten seconds, so a longer silence is a dead line that never said goodbye. */
const SILENCE_MS = 25_000;

/**
 * Watch a game. A whole view comes on every connection, and an outage is shown to the player.
 * @param {string} id
 * @param {object} handlers
 * @param {(view: View) => void} handlers.onView
 * @param {(connected: boolean) => void} [handlers.onConnection] Called when that changes.
 * @param {() => void} [handlers.onGone] The game does not exist, or is not this player's.
 * @returns {() => void} Stops watching.
 */
export function watchGame(id, { onView, onConnection, onGone }) {
  const address = `${location.origin.replace("http", "ws")}/api/games/${encodeURIComponent(id)}/socket`;
  const watching = new AbortController();
  /** @type {WebSocket | undefined} */
  let socket;
  /** @type {number | undefined} */
  let timer;
  /** @type {boolean | undefined} */
  let connected;
  let failures = 0;

  function connect() {
    hangUp();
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
    report(true);
    if (!("ping" in message)) onView(message);
  }

  function lost() {
    hangUp();
    timer = setTimeout(connect, retryDelay(failures++));
    report(false);
  }

  function gone() {
    stop();
    onGone?.();
  }

  /** @param {boolean} now */
  function report(now) {
    showConnection(now);
    if (now === connected) return;
    connected = now;
    onConnection?.(now);
  }

  function hangUp() {
    clearTimeout(timer);
    if (!socket) return;
    socket.onmessage = null;
    socket.onclose = null;
    socket.close();
  }

  function stop() {
    watching.abort();
    hangUp();
    forgetOutage();
  }

  const { signal } = watching;
  addEventListener("online", connect, { signal });
  addEventListener("offline", lost, { signal });
  document.addEventListener("visibilitychange", () => !document.hidden && !connected && connect(), {
    signal,
  });
  connect();
  return stop;
}
