/** Keeps the page's colours in step with the settings. */

import { settings } from "../ui/settings.js";

export function startTheme() {
  settings.subscribe((key) => (key === "theme" || key === "fourColour") && paint());
  paint();
}

function paint() {
  const root = document.documentElement;
  root.dataset.theme = settings.get("theme");
  root.dataset.fourColour = settings.get("fourColour") ? "on" : "off";
  const edge = getComputedStyle(root).getPropertyValue("--felt-dark");
  document.querySelector('meta[name="theme-color"]')?.setAttribute("content", edge);
}
