/** The dialog that shows a new transfer link. */

import { api } from "../client/api.js";
import { button } from "./controls.js";
import { openDialog } from "./dialog.js";
import { el } from "./dom.js";
import { privateNote } from "./invitation.js";
import { syncSettings } from "./settings-sync.js";
import { copyText, saveFile } from "./share.js";

const PURPOSES = {
  transfer: {
    title: "Your transfer link",
    use: "On the other device, scan the picture, open the link, or type the code under Profile.",
  },
  recovery: {
    title: "Your recovery link",
    use: "Keep it somewhere safe. To get your games back in any browser, open the link or type the code under Profile.",
  },
};
const WARNING =
  "Anyone who uses it can play as you until you sign out your other devices. It is shown only now.";

/**
 * Make a link, in place of the player's last, and show it. Both purposes are served by the same link.
 * @param {string} player The id of the player shown.
 * @param {keyof typeof PURPOSES} purpose
 * @param {() => void} [onClose]
 */
export async function showNewLink(player, purpose, onClose) {
  // The settings must be on the server before another device asks for them.
  await syncSettings();
  const { code, url, reachable, qr } = await api.player(player).makeTransferCode();
  const { title, use } = PURPOSES[purpose];
  const text = `Whist Club\n\nOpen this link to get your games back:\n${url}\n\nOr type this code under Profile:\n${code}\n`;
  const file = new File([text], "whist-club-link.txt", { type: "text/plain" });
  openDialog({
    title,
    className: "transfer-dialog",
    content: [
      el("img", { src: qr, alt: "The link as a QR code" }),
      el("p", { class: "transfer-code" }, code),
      el("p", {}, use),
      el("p", { class: "muted" }, WARNING),
      !reachable && purpose === "transfer" && privateNote(),
    ],
    actions: [
      purpose === "recovery"
        ? button("Save as a file", () => saveFile(file), { icon: "download" })
        : button("Copy code", () => copyText(code, "Code copied."), { icon: "copy" }),
      button("Copy link", () => copyText(url, "Link copied."), { kind: "primary", icon: "link" }),
    ],
    onClose,
  });
}
