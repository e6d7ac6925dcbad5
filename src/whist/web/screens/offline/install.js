/** How to install a site, so that the browser keeps its games, and how to bring them into the installed app. */

import { erasesAfterAWeek, isInstalled, isStorageSafe } from "../../client/device/status.js";
import { button } from "../../ui/controls.js";
import { el } from "../../ui/dom.js";
import { installPrompt } from "../../ui/install.js";
import { panel } from "../../ui/screen.js";

/** @param {{save: () => unknown, load: () => unknown}} file */
export async function installPanel({ save, load }) {
  const isApple = navigator.vendor.startsWith("Apple");
  if (isApple && isInstalled()) return bringingOver(load);
  if (await isStorageSafe()) return null;
  return panel("Keep your games safe", erasesAfterAWeek() ? inSafari(save) : elsewhere(save));
}

/** @param {() => unknown} save */
const inSafari = (save) => [
  el(
    "p",
    {},
    "This browser erases a site’s games after seven days without a visit. An installed app keeps them.",
  ),
  el(
    "ol",
    { class: "offline-steps" },
    el(
      "li",
      {},
      el("p", {}, "Save your games, because the app will start empty."),
      button("Save my games", save, { kind: "primary", icon: "download" }),
    ),
    el(
      "li",
      {},
      "Press the browser’s Share button, and choose Add to Home Screen, or on a Mac, Add to Dock.",
    ),
    el("li", {}, "Open Whist Club from there, choose Bring them over, and pick the file that you saved."),
  ),
];

/** @param {() => unknown} save */
function elsewhere(save) {
  const prompt = installPrompt();
  const risk = "This browser may erase a site’s games when the device runs short of room.";
  if (!prompt)
    return [
      el("p", {}, `${risk} Install Whist Club from the browser’s menu, or save your games now and then.`),
      el("div", { class: "row" }, button("Save my games", save, { kind: "primary", icon: "download" })),
    ];
  const install = button("Install Whist Club", prompt, { kind: "primary", icon: "download" });
  return [
    el("p", {}, `${risk} Install Whist Club, and it keeps them.`),
    el("div", { class: "row" }, install),
  ];
}

/** @param {() => unknown} load */
const bringingOver = (load) =>
  panel(
    "Bring your games from Safari",
    el(
      "p",
      {},
      "This app keeps its own games. To add those from Safari, open this screen there and save them to a file. Then load that file here.",
    ),
    el("div", { class: "row" }, button("Load my games", load, { kind: "primary", icon: "upload" })),
  );
