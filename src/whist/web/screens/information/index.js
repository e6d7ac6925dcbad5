/** The Information screen. */

import { loadArt } from "../../art/cards.js";
import { el } from "../../ui/dom.js";
import { history, honours, howToPlay, partner, scoring, tips } from "../../ui/guide/game.js";
import { contents, panel, screenLayout } from "../../ui/screen.js";
import { settings } from "../../ui/settings.js";
import { controls, settingsGuide } from "./page.js";

/** @type {[label: string, heading: string, write: () => HTMLElement[]][]} */
const SECTIONS = [
  ["Rules", "How to play", howToPlay],
  ["Scoring", "Scoring", scoring],
  ["Honours", "Honours", honours],
  ["Controls", "Controls", controls],
  ["Tips", "Tips for beginners", tips],
  ["Partner", "How your partner plays", partner],
  ["Options", "What each setting does", settingsGuide],
  ["History", "A short history", history],
];

/** @param {HTMLElement} root */
export function show(root) {
  const panels = SECTIONS.map(([, heading, write]) => panel(heading, write()));
  const jumps = contents(SECTIONS.map(([label], i) => [label, panels[i]]));
  const page = el("div", { class: "information" }, jumps, el("div", { class: "guide" }, panels));
  screenLayout(root, { title: "Information" }, page);
  // The guide is still readable if the card art cannot be downloaded.
  loadArt({ design: settings.get("cards") }).catch(() => null);
}
