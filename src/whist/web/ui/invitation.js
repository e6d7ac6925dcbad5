/** An invitation to a table or a drive: its link, its code and its QR code. */

import { button } from "./controls.js";
import { el } from "./dom.js";
import { panel } from "./screen.js";
import { copyText, shareText } from "./share.js";

const COPIED = "Link copied.";

/**
 * @param {string} title
 * @param {import("../client/types.js").Invitation} invitation
 */
export function invitationPanel(title, { url, code, reachable, qr }) {
  const picture = el("img", {
    class: "invitation-qr",
    src: qr,
    alt: "QR code of the link",
  });
  const words = el(
    "div",
    { class: "invitation-ways" },
    el("p", { class: "eyebrow" }, "Code"),
    el("p", { class: "invitation-code" }, code),
    el("p", { class: "invitation-link muted" }, url),
  );
  const actions = el(
    "div",
    { class: "row" },
    button("Copy link", () => copyText(url, COPIED), { icon: "copy" }),
    "share" in navigator && button("Share", () => shareText(url, COPIED), { icon: "share" }),
  );
  const invitation = el("div", { class: "invitation" }, picture, words);
  return panel(title, invitation, actions, !reachable && privateNote());
}

export const privateNote = () =>
  el(
    "p",
    { class: "muted" },
    "This link works only on this computer. To let in the phones on your network, start the club with ",
    el("code", {}, "whist serve --host 0.0.0.0"),
    ".",
  );
