/** Shows the screen that the address names, downloading it on first use. */

import { api, playerChanges } from "../client/api.js";
import { withProgressBar } from "../client/delay.js";
import { ApiError } from "../client/errors.js";
import { clearAnnouncements } from "../ui/announce.js";
import { button } from "../ui/controls.js";
import { closeDialogs, dismissDialog } from "../ui/dialog.js";
import { byId, el } from "../ui/dom.js";
import { depth, navigate, present, remember } from "../ui/navigation.js";
import { toast } from "../ui/toast.js";
import { clearOutage, untilAnswered } from "./connection.js";
import { keepSeat } from "./keep-seat.js";
import { isOutOfDate } from "./release.js";
import { needsClub, ROUTES } from "./routes.js";
import { keepScrollPosition } from "./scroll.js";
import { applyStyles, loadStyles } from "./styles.js";

/**
 * What screens/NAME/index.js exports. If `show` fails for want of the server it is called again until it
 * works; any other `ApiError` is shown in the screen's place.
 * @typedef {object} Screen
 * @property {(root: HTMLElement, params: Record<string, string>, left: AbortSignal) => unknown} show
 *   `params` holds the route's and the query's. It calls `present` to draw, may be async, and may return
 *   a clean-up function.
 */

const NEEDS_CLUB =
  "This copy of Whist Club runs in your browser alone. Friends’ tables, drives, leaderboards and profiles need a club’s server. If someone sent you this link, ask them for their club’s address.";

let visit = new AbortController();
/** The position of the current screen in the tab's history. */
let shownDepth = -1;
let isUndoingBack = false;

export function startRouter() {
  addEventListener("hashchange", followAddress);
  playerChanges.addEventListener("change", (event) => {
    navigate(location.hash);
    toast(/** @type {CustomEvent<string>} */ (event).detail);
  });
  showAddress();
}

/**
 * Back closes a dialog, as it does in an app. A page cannot refuse Back, so it goes forward again.
 * @param {HashChangeEvent} event
 */
function followAddress(event) {
  const wasUndoing = isUndoingBack && event.isTrusted && depth() === shownDepth;
  isUndoingBack = Boolean(history.state) && depth() < shownDepth && dismissDialog();
  if (isUndoingBack) history.go(shownDepth - depth());
  else if (!wasUndoing) showAddress();
}

/**
 * Download a screen's script and styles. Call it early to have a likely next screen ready.
 * @param {string} name
 * @returns {Promise<Screen>}
 */
export async function loadScreen(name) {
  const [screen] = await Promise.all([import(`../screens/${name}/index.js`), loadStyles(name)]);
  return screen;
}

async function showAddress() {
  // A plain link makes a history entry with no state.
  const isNew = !history.state;
  if (isNew) remember({ depth: shownDepth + 1 });
  shownDepth = depth();
  const route = findRoute(location.hash.slice(1) || "/");
  if (!route) return navigate("/", { replace: true });
  if (isOutOfDate()) return location.reload();

  visit.abort();
  visit = new AbortController();
  const { signal } = visit;
  closeDialogs();
  clearOutage();
  if (needsClub(route.name)) return showNotice("This needs a club", NEEDS_CLUB);
  keepSeat(route.name, route.params, isNew);
  byId("screen").setAttribute("aria-busy", "true");
  const screen = await withProgressBar(loadScreen(route.name)).catch(reportUnlessOffline);
  if (signal.aborted) return;
  if (!screen) return recoverDownload(signal);

  remember({ hasReloaded: false });
  document.title = route.title ? `${route.title} · Whist Club` : "Whist Club";
  try {
    const cleanUp = await showWhenAnswered(
      () => screen.show(newRoot(route.name, signal), route.params, signal),
      signal,
    );
    if (!signal.aborted) keepScrollPosition(byId("screen"), signal);
    if (typeof cleanUp !== "function") return;
    if (signal.aborted) cleanUp();
    else signal.addEventListener("abort", () => cleanUp());
  } catch (error) {
    if (signal.aborted) return;
    showFailure(error instanceof ApiError ? error.message : "Something went wrong on this screen.");
    if (!(error instanceof ApiError)) throw error;
  }
}

/**
 * Show a screen. While the server is unreachable, show a notice with a Home button instead, and keep trying.
 * @param {() => unknown} show
 * @param {AbortSignal} signal
 */
function showWhenAnswered(show, signal) {
  let isWaiting = false;
  return untilAnswered(async () => {
    if (isWaiting) await api.health();
    signal.throwIfAborted();
    try {
      return await show();
    } catch (error) {
      isWaiting = error instanceof ApiError && error.isOutage && !signal.aborted;
      if (isWaiting)
        showNotice("This needs a connection", "This opens by itself once the server is in reach.");
      throw error;
    }
  }, signal);
}

/** @param {string} address */
function findRoute(address) {
  const [path, query] = address.split("?");
  for (const [pattern, name, title] of ROUTES) {
    const match = new RegExp(`^${pattern.replace(/:(\w+)/g, "(?<$1>[\\w.~-]+)")}/?$`).exec(path);
    if (!match) continue;
    return { name, title, params: { ...Object.fromEntries(new URLSearchParams(query)), ...match.groups } };
  }
  return null;
}

/**
 * Make a screen's root element. It joins the page only if it is presented before `signal` aborts, so a slow
 * screen cannot draw over the one that followed it.
 * @param {string} name
 * @param {AbortSignal} signal
 */
function newRoot(name, signal) {
  const root = el("main", { id: "screen", class: `screen screen-${name}`, tabindex: -1 });
  function mount() {
    applyStyles(name);
    clearAnnouncements();
    byId("screen").replaceWith(root);
    root.focus({ preventScroll: true });
  }
  root.addEventListener("present", mount, { once: true, signal });
  return root;
}

/** @param {unknown} error */
function reportUnlessOffline(error) {
  if (error instanceof SyntaxError) reportError(error);
  return null;
}

/**
 * Browsers remember a script that failed to download, so only a reload can fetch it again.
 * @param {AbortSignal} signal
 */
async function recoverDownload(signal) {
  showFailure("This screen could not be downloaded.");
  if (history.state?.hasReloaded) return;
  await untilAnswered(() => api.health(), signal).catch(() => null);
  if (signal.aborted) return;
  remember({ hasReloaded: true });
  location.reload();
}

/** @param {string} reason */
function showFailure(reason) {
  showNotice(
    "That did not work",
    reason,
    button("Try again", () => location.reload()),
  );
}

/**
 * @param {string} heading
 * @param {string} words
 * @param {HTMLElement} [action] Offered beside Home.
 */
function showNotice(heading, words, action) {
  const home = button("Home", () => navigate("/", { replace: true }), { kind: "primary", icon: "home" });
  const content = [
    el("h1", {}, heading),
    el("p", { role: "alert" }, words),
    el("div", { class: "row" }, action, home),
  ];
  present(newRoot("failure", visit.signal), el("div", { class: "panel" }, content));
}
