/** The Settings screen. */

import { screenLayout } from "../../ui/screen.js";
import { settingsForm } from "../../ui/settings-form.js";

/** @param {HTMLElement} root */
export function show(root) {
  const form = settingsForm();
  screenLayout(root, { title: "Settings", wide: true }, form.element);
  return form.stop;
}
