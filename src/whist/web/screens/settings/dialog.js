/** The settings over the table, for a player who should not leave it. */

import { openDialog } from "../../app/dialog.js";
import { applyStyles, loadStyles } from "../../app/styles.js";
import { settingsForm } from "./form.js";

export async function openSettings() {
  await loadStyles("settings");
  applyStyles("table", "settings");
  const form = settingsForm();
  return openDialog({ title: "Settings", content: form.element, className: "wide", onClose: form.stop });
}
