/** The player's transfer code, and the devices that are signed in as them. */

import { api } from "../../client/api.js";
import { button } from "../../ui/controls.js";
import { confirm } from "../../ui/dialog.js";
import { el, fill } from "../../ui/dom.js";
import { navigate } from "../../ui/navigation.js";
import { panel } from "../../ui/screen.js";
import { toast } from "../../ui/toast.js";
import { showNewLink } from "../../ui/transfer-link.js";
import { dateOf } from "../../words/days.js";
import { counted } from "../../words/phrases.js";

/** @import { Profile } from "../../client/types.js" */

/** @param {Profile} profile */
export function devicesPanel(profile) {
  const player = api.player(profile.id);
  const status = el("p", { class: "muted", role: "status" });
  const make = button("Make a transfer link", makeCode, { kind: "primary", icon: "link" });
  const revoke = button("Revoke the link", revokeLink);
  const signOut = button("Sign out other devices", signOutOthers);
  let hasCode = false;
  let others = 0;

  /** @param {Profile} latest */
  function draw({ devices, transfer_code_made: made }) {
    hasCode = made !== null;
    others = devices - 1;
    const link = made ? `A link made on ${dateOf(made)} is active.` : "No link is active.";
    fill(
      status,
      `${link} You are signed in on ${devices === 1 ? "this device only" : counted(devices, "device")}.`,
    );
    revoke.hidden = !hasCode;
    signOut.hidden = devices < 2;
  }

  async function refresh() {
    const latest = await api.profile();
    // Another tab has changed the player, so the whole screen is out of date.
    if (latest.id === profile.id) draw(latest);
    else navigate("/profile");
  }

  async function makeCode() {
    const message = "Your earlier link and its code will stop working.";
    if (hasCode && !(await confirm({ title: "Replace your link?", message, action: "Replace it" }))) return;
    await showNewLink(profile.id, "transfer", () => refresh().catch(() => null));
  }

  /** Revoking a link does not sign out the devices that have used it, so offer to do that too. */
  async function revokeLink() {
    await withdraw(player.revokeTransferCode, "The link no longer works.");
    if (others === 0) return;
    const message = `The link no longer works, but you are still signed in on ${counted(others, "other device")}. Whoever has one can play as you.`;
    const question = {
      title: "Sign out other devices too?",
      message,
      action: "Sign them out",
      cancel: "Leave them",
    };
    if (await confirm(question)) await signOutNow();
  }

  const signOutNow = () => withdraw(player.signOutOthers, "Your other devices are signed out.");

  async function signOutOthers() {
    const message = "Only this device will reach your games. Your transfer link will stop working too.";
    if (await confirm({ title: "Sign out other devices?", message, action: "Sign them out" })) {
      await signOutNow();
    }
  }

  /** @type {(request: () => Promise<unknown>, done: string) => Promise<void>} */
  async function withdraw(request, done) {
    await request();
    await refresh();
    make.focus();
    toast(done);
  }

  draw(profile);
  const about =
    "A private link carries your games, progress and settings to another device. Keep it, and it also brings them back if this browser forgets you.";
  return panel(
    "Play on another device",
    el("p", {}, about),
    status,
    el("div", { class: "row" }, make, revoke, signOut),
  );
}
