/** The three ways to a table: its link, its code and its QR code. */

import { button } from "../../ui/controls.js";
import { el } from "../../ui/dom.js";
import { panel } from "../../ui/screen.js";
import { copyText, shareText } from "../../ui/share.js";

const COPIED = "Link copied.";

/**
 * @param {{url: string, code: string, reachable: boolean}} invitation
 * @param {string} qrCode As SVG.
 */
export function invitationPanel({ url, code, reachable }, qrCode) {
  const picture = el("img", {
    class: "lobby-qr",
    src: `data:image/svg+xml,${encodeURIComponent(qrCode)}`,
    alt: "QR code of the link",
  });
  const words = el(
    "div",
    { class: "lobby-ways" },
    el("p", { class: "eyebrow" }, "Table code"),
    el("p", { class: "lobby-code" }, code),
    el("p", { class: "lobby-link muted" }, url),
  );
  const actions = el(
    "div",
    { class: "row lobby-actions" },
    button("Copy link", () => copyText(url, COPIED), { icon: "copy" }),
    "share" in navigator && button("Share", () => shareText(url, COPIED), { icon: "share" }),
  );
  const invitation = el("div", { class: "lobby-invitation" }, picture, words);
  return panel("Invite your friends", invitation, actions, !reachable && privateNote());
}

const privateNote = () =>
  el(
    "p",
    { class: "muted" },
    "This link works only on this computer. To let in the phones on your network, start the club with ",
    el("code", {}, "whist serve --host 0.0.0.0"),
    ".",
  );
