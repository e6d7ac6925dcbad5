/** The Settings screen. */

import { hasServer, offersOffline } from "../../client/edition.js";
import { iconButton } from "../../ui/controls.js";
import { navigate } from "../../ui/navigation.js";
import { screenLayout } from "../../ui/screen.js";
import { settingsForm } from "../../ui/settings-form.js";

/** @param {HTMLElement} root */
export function show(root) {
  const form = settingsForm();
  const actions = [
    offersOffline && iconButton("Offline play", "download", () => navigate("/offline")),
    hasServer && iconButton("Profile", "person", () => navigate("/profile")),
  ];
  screenLayout(root, { title: "Settings", wide: true, actions }, form.element);
  return form.stop;
}
