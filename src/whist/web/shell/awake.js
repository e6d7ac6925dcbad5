/** Keeps the screen lit, since a phone that sleeps at a table is soon counted as away. */

/** @param {AbortSignal} until */
export function stayAwake(until) {
  async function hold() {
    // There is no lock on plain HTTP or in a hidden tab, and a low battery may refuse one.
    const lock = await navigator.wakeLock?.request("screen").catch(() => null);
    if (until.aborted) lock?.release();
    else until.addEventListener("abort", () => lock?.release());
  }
  document.addEventListener("visibilitychange", () => document.hidden || hold(), { signal: until });
  hold();
}
