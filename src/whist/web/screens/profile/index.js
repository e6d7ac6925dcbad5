/** The player's name, devices and data. */

import { api } from "../../client/api.js";
import { button } from "../../ui/controls.js";
import { confirm } from "../../ui/dialog.js";
import { el, fill } from "../../ui/dom.js";
import { field, form } from "../../ui/form.js";
import { navigate } from "../../ui/navigation.js";
import { portraitField } from "../../ui/portraits.js";
import { panel, screenLayout } from "../../ui/screen.js";
import { saveFile } from "../../ui/share.js";
import { toast } from "../../ui/toast.js";
import { devicesPanel } from "./devices.js";
import { otherPlayersPanel } from "./other-players.js";

/** @import { Profile } from "../../client/types.js" */

/** @param {HTMLElement} root */
export async function show(root) {
  const column = screenLayout(root, { title: "Profile" });
  const profile = await api.profile();
  const others = otherPlayersPanel((await api.browser()).other_players);
  if (profile.was_signed_out) fill(column, signedOutPanel(), others, codePanel());
  else fill(column, namePanel(profile), others, devicesPanel(profile), codePanel(), dataPanel(profile));
}

function signedOutPanel() {
  const words =
    "It no longer reaches the games that it had, and cannot download or delete them. A transfer link from another of your devices, or from the host, signs it in again.";
  return panel(
    "This device has been signed out",
    el("p", {}, words),
    button("Go on as a new player", () => navigate("/profile")),
  );
}

/** @param {Profile} profile */
function namePanel(profile) {
  const { id, name, hidden } = profile;
  const input = el("input", { value: name, dir: "auto", autocomplete: "nickname" });
  const naming = oneFieldForm("Your name", input, "Save", async () => {
    input.value = profile.name = (await api.player(id).rename(input.value)).name;
    toast("Name saved.");
  });
  const seen = hidden
    ? "The host has hidden you from the leaderboards. Friends at your table still see your name."
    : "It shows on the leaderboards and at friends’ tables. Any script will do, up to 24 characters.";
  return panel("Who you are", naming, el("p", { class: "muted" }, seen), portraitField(profile));
}

function codePanel() {
  const input = el("input", {
    placeholder: "XXXX-XXXX-XXXX-XXXX-XXXX",
    autocomplete: "off",
    autocapitalize: "characters",
    spellcheck: "false",
  });
  const arriving = oneFieldForm("Code or link", input, "Continue", async () => {
    const code = input.value.replace(/.*\/transfer\//, "").replace(/[^a-z\d]/gi, "");
    await api.previewTransfer(code);
    navigate(`/transfer/${code}`);
  });
  return panel("Coming from another device?", arriving);
}

/** @param {Profile} profile */
function dataPanel(profile) {
  const download = async () => saveFile(await api.player(profile.id).data());
  const about =
    "There is no account. The club keeps your name, settings, games, results and statistics, and knows you by a cookie in this browser.";
  const actions = [
    button("Download my data", download, { icon: "download" }),
    button("Delete my data", () => deleteData(profile), { kind: "danger", icon: "trash" }),
  ];
  return panel("Your data", el("p", {}, about), el("div", { class: "row" }, actions));
}

/** @param {Profile} profile */
async function deleteData({ id, name }) {
  const sure = await confirm({
    title: "Delete all your data?",
    message: `The name, games, streak, statistics and leaderboard places of ${name} go, on every device. This cannot be undone.`,
    action: "Delete everything",
    danger: true,
  });
  if (!sure) return;
  await api.player(id).delete();
  navigate("/", { replace: true });
  toast("Your data has been deleted.");
}

/** @type {(label: string, input: HTMLInputElement, action: string, send: () => Promise<void>) => HTMLElement} */
function oneFieldForm(label, input, action, send) {
  input.required = true;
  return form("profile-form", send, field(label, input), el("button", { class: "button" }, action));
}
