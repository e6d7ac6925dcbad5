/** The settings over the table, for a player who should not leave it. */

import { openDialog } from "../../../ui/dialog.js";
import { settingsForm } from "../../../ui/settings-form.js";

export function openSettings() {
  const form = settingsForm();
  openDialog({ title: "Settings", content: form.element, className: "wide", onClose: form.stop });
}
