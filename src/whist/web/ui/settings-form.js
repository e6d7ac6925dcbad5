/** The controls for every setting. Each change is kept at once. */

import { cardBack } from "../art/cards.js";
import { icon } from "../art/icons.js";
import { hasServer } from "../client/edition.js";
import { GROUPS, SETTING_LABELS } from "../words/settings.js";
import { button, choices, labelled, toggle } from "./controls.js";
import { confirm } from "./dialog.js";
import { el } from "./dom.js";
import { contents, panel } from "./screen.js";
import { settings, VALUES } from "./settings.js";
import { preview } from "./settings-preview.js";
import { syncSettings } from "./settings-sync.js";
import { playSound } from "./sound.js";

/** @import { Key, Settings } from "./settings.js" */

/** @type {Partial<Record<Key, (value: string) => Element>>} The settings that are chosen from pictures. */
const PICTURES = {
  theme: (theme) => el("span", { class: "swatch", "data-theme": theme }, icon("check")),
  deck: (deck) => cardBack(deck),
};

/** @returns {{element: HTMLElement, stop: () => void}} `stop` it once it has left the page. */
export function settingsForm() {
  const sample = preview();
  /** @type {Map<Key, ReturnType<typeof settingRow>>} */
  const rows = new Map();

  /** @type {(group: keyof typeof GROUPS, ...lead: HTMLElement[]) => [string, HTMLElement]} */
  const section = (group, ...lead) => {
    const { title, keys } = GROUPS[group];
    for (const key of keys) rows.set(key, settingRow(key));
    const element = panel(
      title,
      lead,
      keys.map((key) => rows.get(key)?.element),
    );
    element.classList.add(`settings-${group}`);
    return [title, element];
  };
  const note = "These apply from your next new game.";
  const sections = [
    section("look", sample.element),
    section("rules", el("p", { class: "settings-note" }, icon("clock"), note)),
    section("play"),
  ];

  const showTrumpType = () =>
    rows.get("trumpType")?.element.toggleAttribute("hidden", !settings.get("trumps"));
  showTrumpType();
  // If the server is out of reach, the sync on the home screen catches up later.
  const sync = () => hasServer && syncSettings().catch(() => null);
  sync();
  const stop = settings.subscribe((key) => {
    sync();
    rows.get(key)?.update();
    showTrumpType();
    if (GROUPS.look.keys.includes(key)) sample.draw();
    if (key === "sound") playSound("turn");
    // Turning reflows the form, and the way to turn it back must stay in sight.
    if (key === "orientation") rows.get(key)?.element.scrollIntoView({ block: "nearest" });
  });

  const panels = sections.map(([, element]) => element);
  const grid = el(
    "div",
    { class: "settings-grid" },
    contents(sections),
    panels,
    button("Restore defaults", restore),
  );
  return { element: el("div", { class: "settings-form" }, grid), stop };
}

/** @param {Key} key */
function settingRow(key) {
  const { label, help, names } = SETTING_LABELS[key];
  const picture = PICTURES[key];
  /** @param {Settings[Key]} value */
  const onChange = (value) => settings.set(key, value);
  if (!names) {
    const { element, select } = toggle({ label, value: settings.get(key) === true, onChange });
    return { element: labelled({ label, help }, element), update: () => select(settings.get(key) === true) };
  }

  const options = Object.entries(names).map(([text, name]) => {
    const value = /** @type {Settings[Key]} */ (VALUES[key].find((each) => String(each) === text));
    const shown = picture ? [picture(text), el("span", { class: "visually-hidden" }, name)] : name;
    return /** @type {const} */ ([value, shown]);
  });
  const className = picture && `pictures pictures-${key}`;
  const control = choices({ label, options, value: settings.get(key), onChange, className });
  const element = labelled({ label, help }, control.element);
  const chosenName = el("span", { class: "badge", "aria-hidden": true });
  if (picture) control.element.before(chosenName);
  const update = () => {
    control.select(settings.get(key));
    chosenName.textContent = names[String(settings.get(key))];
  };
  update();
  return { element, update };
}

async function restore() {
  const message = "Every setting goes back to its default. Your games and statistics are not touched.";
  if (await confirm({ title: "Restore the defaults?", message, action: "Restore" })) settings.reset();
}
