/** Tells the page when it is worth asking the server again. */

const server = new EventTarget();

/** A browser says when the signal is back, but not when the server is, so whoever finds that out calls this. */
export const reportReachable = () => server.dispatchEvent(new Event("reachable"));

/** @type {(listener: () => unknown, until?: AbortSignal) => void} */
export const onReachable = (listener, until) =>
  server.addEventListener("reachable", listener, { signal: until });

addEventListener("online", reportReachable);
