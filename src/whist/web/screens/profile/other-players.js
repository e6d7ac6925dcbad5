/** The players that this browser was signed in as before, and can switch back to. */

import { api } from "../../client/api.js";
import { button } from "../../ui/controls.js";
import { confirm } from "../../ui/dialog.js";
import { el } from "../../ui/dom.js";
import { navigate } from "../../ui/navigation.js";
import { panel } from "../../ui/screen.js";
import { changePlayer } from "../../ui/settings-sync.js";
import { toast } from "../../ui/toast.js";

/** @import { Me } from "../../client/types.js" */

/** @param {Me[]} players */
export function otherPlayersPanel(players) {
  const about = el("p", {}, "Each keeps their own games, progress and settings.");
  return players.length > 0 && panel("Other players in this browser", about, players.map(row));
}

/** @param {Me} player */
function row({ id, name }) {
  async function switchTo() {
    await changePlayer(() => api.switchPlayer(id));
    navigate("/");
    toast(`Welcome back, ${name}.`);
  }

  async function remove() {
    const message = `Nothing is deleted, but this browser will need a transfer link to play as ${name} again. Without a link or another device, only the host can bring them back.`;
    if (!(await confirm({ title: `Sign ${name} out here?`, message, action: "Sign out", danger: true })))
      return;
    await api.removePlayer(id);
    navigate("/profile");
  }

  return el(
    "div",
    { class: "labelled", role: "group", "aria-label": name },
    el("span", { class: "labelled-words" }, el("bdi", { class: "labelled-name" }, name)),
    el(
      "span",
      { class: "other-player-actions" },
      button("Sign out", remove, { kind: "quiet" }),
      button("Switch", switchTo),
    ),
  );
}
