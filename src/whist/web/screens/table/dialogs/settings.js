/** The settings in a dialog, so that the player can stay at the table. */

import { openDialog } from "../../../ui/dialog.js";
import { settingsForm } from "../../../ui/settings-form.js";

export function openSettings() {
  const form = settingsForm();
  openDialog({ title: "Settings", content: form.element, className: "wide", onClose: form.stop });
}
