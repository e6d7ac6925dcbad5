/** The Settings screen. */

import { screenLayout } from "../../app/screen.js";
import { settingsForm } from "./form.js";

/** @param {HTMLElement} root */
export function show(root) {
  const form = settingsForm();
  screenLayout(root, { title: "Settings", wide: true }, form.element);
  return form.stop;
}
