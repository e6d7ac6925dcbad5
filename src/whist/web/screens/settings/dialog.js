/** The settings over another screen, for a player who should not leave the table. */

import { openDialog } from "../../app/dialog.js";
import { loadScreen } from "../../app/router.js";
import { settingsForm } from "./form.js";

export async function openSettings() {
  await loadScreen("settings");
  const form = settingsForm();
  return openDialog({ title: "Settings", content: form.element, className: "wide", onClose: form.stop });
}
