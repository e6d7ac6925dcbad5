/** The home screen. */

import { cardFace, loadArt } from "../../art/cards.js";
import { icon } from "../../art/icons.js";
import { api } from "../../client/api.js";
import { hasServer, offersOffline } from "../../client/edition.js";
import { onReachable } from "../../client/reachable.js";
import { untilAnswered } from "../../shell/connection.js";
import { loadScreen } from "../../shell/router.js";
import { button, guarded, iconButton } from "../../ui/controls.js";
import { el, fill, isInstalledOnIos, uniqueId } from "../../ui/dom.js";
import { playSolo } from "../../ui/games.js";
import { navigate, present } from "../../ui/navigation.js";
import { settings } from "../../ui/settings.js";
import { playSound } from "../../ui/sound.js";
import { toast } from "../../ui/toast.js";
import { driveLink, progress, waitingLink, watchingLink } from "./waiting.js";

/** @import { Waiting } from "../../client/types.js" */

/** The cards fanned above the title. */
const FAN = ["DJ", "CQ", "HK", "SA"];
const IOS_TRANSFER_HINT =
  "This app may not know your games from Safari. To bring them over, make a transfer link in Profile there, and type its code in Profile here.";
/** A request that takes longer than this gets a line of text on its button. */
const SLOW_MS = 600;
const WORDMARK = new URL("wordmark.svg", import.meta.url);

/**
 * @param {HTMLElement} root
 * @param {Record<string, string>} _params
 * @param {AbortSignal} left
 */
export function show(root, _params, left) {
  /** @type {string | null} The address that "Continue game" opens. */
  let resumable = null;
  const start = menuButton("New game", startGame);
  const resume = menuButton("Continue game", () => resumable && navigate(resumable));
  const sound = corner("Sound", "sound-on", toggleSound);
  start.element.classList.add("primary");
  resume.element.disabled = true;

  const alsoWaiting = el("nav", { class: "home-waiting", "aria-label": "Also waiting for you" });
  const next = el("p", { class: "home-next" });
  const profile = button("Profile", () => navigate("/profile"), { icon: "person" });
  profile.classList.add("home-profile");
  const tiles = [
    tile("Learn", "book", "/learn"),
    tile("Puzzles", "puzzle", "/puzzles"),
    tile("Daily", "calendar", "/daily"),
    hasServer && tile("Play with friends", "friends", "/friends"),
    hasServer && tile("Leaderboards", "chart", "/leaderboards"),
    tile("Past games", "history", "/history"),
  ];
  const title = el(
    "div",
    { class: "home-title" },
    fan(),
    el("h1", {}, el("img", { src: WORDMARK, alt: "Whist Club" })),
  );
  present(
    root,
    title,
    el(
      "div",
      { class: "home-menu" },
      start.element,
      resume.element,
      alsoWaiting,
      next,
      el("div", { class: "home-tiles", style: { "--across": hasServer ? 3 : 2 } }, tiles),
    ),
    corner("Statistics", "trophy", () => navigate("/statistics")),
    hasServer && profile,
    sound,
    corner("Settings", "gear", () => navigate("/settings")),
    corner("Information", "question", () => navigate("/information")),
  );

  async function startGame() {
    const slow = setTimeout(() => start.describe("Getting the cards ready…"), SLOW_MS);
    try {
      await playSolo();
    } finally {
      // After a successful start, the text stays until the table replaces this screen.
      if (!left.aborted) {
        clearTimeout(slow);
        start.describe("");
      }
    }
  }

  const looking = setTimeout(() => resume.describe("Looking for your games…"), SLOW_MS);

  async function offerToContinue() {
    const { waiting, finished_solo, signed_out, drives, watching } = await untilAnswered(
      api.currentGames,
      left,
    );
    clearTimeout(looking);
    if (left.aborted) return;
    showNotice(waiting.length > 0 || Boolean(finished_solo)).catch(() => null);
    if (signed_out) toast("This device has been signed out. Profile tells how to sign it in again.");
    else if (hasServer && isInstalledOnIos() && !finished_solo && !waiting.length) toast(IOS_TRANSFER_HINT);
    const [first, ...others] = /** @type {Waiting[]} */ (waiting);
    const drive = first ? undefined : drives.find(({ in_play }) => in_play);
    const game = first?.game.id ?? finished_solo;
    resumable = drive ? `/drive/${drive.id}` : game && `/game/${game}`;
    resume.element.disabled = !resumable;
    resume.describe(
      first ? progress(first) : drive ? "Your drive is in play" : finished_solo ? "See the result" : "",
    );
    const canGoOn = waiting.length > 0 && !first.needs_server && first.why !== "earlier_daily";
    resume.element.classList.toggle("primary", canGoOn);
    start.element.classList.toggle("primary", !canGoOn);
    const links = [...drives.map(driveLink), ...others.map(waitingLink)];
    if (watching) links.push(watchingLink(watching));
    fill(alsoWaiting, links.length > 0 && el("span", {}, first ? "Also waiting:" : "Waiting:"), links);
    return resumable;
  }

  /** @param {boolean} hasPlayed */
  async function showNotice(hasPlayed) {
    const { findNotice } = await (hasServer ? import("./recovery-notice.js") : import("./storage-notice.js"));
    if (left.aborted) return;
    const notice = await findNotice(hasPlayed);
    title.querySelector(".home-notice")?.remove();
    if (notice) title.append(notice);
  }

  /** @param {boolean} hasPlayed */
  async function sayWhatIsNext(hasPlayed) {
    const { whatIsNext } = await import("./next.js");
    if (!left.aborted) fill(next, await whatIsNext(hasPlayed));
  }

  function showSound() {
    sound.setAttribute("aria-pressed", String(settings.get("sound")));
    fill(sound, icon(settings.get("sound") ? "sound-on" : "sound-off"));
  }

  showSound();
  if (offersOffline)
    import("./offline.js").then(
      ({ offlineLink }) => root.append(offlineLink(left)),
      () => null,
    );
  // The menu works without these, so failures are ignored. The table is preloaded while the player reads it.
  offerToContinue()
    .catch((error) => {
      clearTimeout(looking);
      resume.describe("");
      throw error;
    })
    .then((hasPlayed) => Promise.all([loadScreen("table"), sayWhatIsNext(Boolean(hasPlayed))]))
    .catch(() => null);
  const refresh = () => document.hidden || offerToContinue().catch(() => null);
  document.addEventListener("visibilitychange", refresh, { signal: left });
  const refreshAll = async () => sayWhatIsNext(Boolean(await offerToContinue()));
  onReachable(() => refreshAll().catch(() => null), left);
  return settings.subscribe(showSound);
}

function toggleSound() {
  settings.set("sound", !settings.get("sound"));
  playSound("turn");
}

function fan() {
  const design = settings.get("cards");
  const cards = FAN.map((card, i) =>
    el("div", { style: { "--place": i - 1.5 } }, cardFace(card, { design })),
  );
  const element = el("div", { class: "home-fan" }, cards);
  loadArt({ design }).then(
    () => element.classList.add("spread"),
    () => null,
  );
  return element;
}

/**
 * A large button with an optional second line. That line is its accessible description, not part of its name.
 * @param {string} label
 * @param {() => unknown} action
 */
function menuButton(label, action) {
  const detail = el("small", { id: uniqueId(), "aria-hidden": true });
  const attributes = { type: "button", class: "button", "aria-describedby": detail.id };
  const element = el("button", { ...attributes, onclick: guarded(action) }, el("span", {}, label), detail);
  return { element, describe: (/** @type {string} */ words) => fill(detail, words) };
}

/** @type {(label: string, iconName: string, path: string) => HTMLElement} */
const tile = (label, iconName, path) =>
  el("button", { type: "button", class: "button", onclick: () => navigate(path) }, icon(iconName), label);

/** @type {typeof iconButton} */
function corner(label, iconName, action) {
  const element = iconButton(label, iconName, action);
  element.classList.add("home-corner", `home-${label.toLowerCase()}`);
  return element;
}
