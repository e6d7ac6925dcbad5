/** Where a transfer link leads. Opening it changes nothing until the player agrees. */

import { icon } from "../../art/icons.js";
import { api } from "../../client/api.js";
import { button } from "../../ui/controls.js";
import { el, fill } from "../../ui/dom.js";
import { navigate } from "../../ui/navigation.js";
import { screenLayout } from "../../ui/screen.js";
import { changePlayer } from "../../ui/settings-sync.js";
import { toast } from "../../ui/toast.js";

/**
 * @param {HTMLElement} root
 * @param {Record<string, string>} params
 */
export async function show(root, { code }) {
  const column = screenLayout(root, { title: "Transfer" });
  const { name, already, replaces } = await api.previewTransfer(code);
  // Replace this history entry, so that Back does not reveal the code.
  const goHome = () => navigate("/", { replace: true });

  async function accept() {
    await changePlayer(() => api.transfer(code));
    goHome();
    toast(`Welcome back, ${name}.`);
  }

  const offer = [
    el("p", {}, "Bring this player’s games, progress and settings to this device?"),
    replaces && warning(replaces),
    el(
      "div",
      { class: "row" },
      button("Not now", goHome),
      button("Play as this player", accept, { kind: "primary" }),
    ),
  ];
  const settled = [
    el("p", {}, "That is you already. Open the link on your other device."),
    button("Home", goHome, { kind: "primary", icon: "home" }),
  ];
  const heading = el("h2", {}, el("bdi", {}, name));
  fill(column, el("section", { class: "panel" }, icon("person"), heading, already ? settled : offer));
}

/** @param {string} name */
function warning(name) {
  return el(
    "p",
    { class: "transfer-warning" },
    "This device now plays as ",
    el("strong", {}, el("bdi", {}, name)),
    ", whose name, games and progress will be set aside, not merged. You can switch back under Profile.",
  );
}
