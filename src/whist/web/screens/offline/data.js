/** Saving the device's games and settings to a file, and loading them from one. */

import { api } from "../../client/api.js";
import { hasServer } from "../../client/edition.js";
import { ApiError } from "../../client/errors.js";
import { button, guarded } from "../../ui/controls.js";
import { el, fill } from "../../ui/dom.js";
import { panel } from "../../ui/screen.js";
import { playerChoices, settings } from "../../ui/settings.js";
import { saveFile } from "../../ui/share.js";
import { shortDay } from "../../words/days.js";
import { counted } from "../../words/phrases.js";

export function dataPanel() {
  const outcome = el("p", { role: "status" });
  const picker = el("input", {
    type: "file",
    accept: ".json,application/json",
    hidden: true,
    onchange: guarded(load),
  });

  async function load() {
    const [file] = picker.files ?? [];
    fill(outcome);
    try {
      if (!file) return;
      const loaded = await api.device.load(file);
      settings.replacePlayerChoices({ ...settings.chosen(), ...playerChoices(loaded.settings) });
      outcome.className = "";
      fill(outcome, whatWasLoaded(loaded));
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      outcome.className = "error";
      fill(outcome, error.message);
    } finally {
      picker.value = "";
      outcome.scrollIntoView({ block: "nearest" });
    }
  }

  const where = hasServer
    ? "Games that began on this device are kept in this browser."
    : "Your games, statistics and settings are kept in this browser and nowhere else.";
  const advice =
    "Clearing the browser’s data loses them, so keep a copy. Loading a copy adds to what is here.";
  const actions = [
    button("Save to a file", save, { icon: "download" }),
    button("Load from a file", () => picker.click(), { icon: "upload" }),
  ];
  const element = panel(
    "Your data on this device",
    el("p", {}, `${where} ${advice}`),
    el("div", { class: "row" }, actions, picker),
    outcome,
    hasServer && el("p", {}, "To download what the club holds, go to Profile."),
  );
  return { element, save, load: () => picker.click() };
}

/** @param {Awaited<ReturnType<typeof api.device.load>>} loaded */
function whatWasLoaded({ games, left_out }) {
  const added = games ? `Loaded ${counted(games, "game")}.` : "Loaded. There was no game to add.";
  if (!left_out.length) return added;
  const why = hasServer
    ? "This club has Dailies of its own."
    : "You had begun the same on this device, and only one attempt counts.";
  return `${added} Left out: the Daily of ${left_out.map(shortDay).join(", ")}. ${why}`;
}

async function save() {
  const text = JSON.stringify({ ...(await api.device.save()), settings: settings.chosen() });
  const name = `whist-club-${new Date().toISOString().slice(0, 10)}.json`;
  saveFile(new File([text], name, { type: "application/json" }));
}
