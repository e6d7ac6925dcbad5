/** A drive, as its organiser, a player, a scorer or a passer-by sees it. */

import { api } from "../../client/api.js";
import { stayAwake } from "../../shell/awake.js";
import { loadScreen } from "../../shell/router.js";
import { el } from "../../ui/dom.js";
import { invitationPanel } from "../../ui/invitation.js";
import { nameField } from "../../ui/name-field.js";
import { screenLayout, scrollToTop } from "../../ui/screen.js";
import { playSound } from "../../ui/sound.js";
import { toast } from "../../ui/toast.js";
import { showBigScreen } from "./big-screen.js";
import { FollowedDrive } from "./following.js";
import { nextStepPanel } from "./next-step-panel.js";
import { organiserPanel } from "./organiser.js";
import { watchOwnTable } from "./own-table.js";
import { aboutPanel, scorecardPanel, seatsPanel, standingsPanel } from "./panels.js";
import { requestsPanel } from "./participants.js";
import { showPaper } from "./printing.js";
import { goToEachTable } from "./to-table.js";

/** @import { Drive, Invitation } from "../../client/types.js" */

/**
 * `from` is a table that the player has stepped away from, and is not to be taken back to unasked.
 * @type {import("../../shell/router.js").Screen["show"]}
 */
export async function show(root, { id, page, from }, left) {
  const first = await api.drive(id).view(page !== undefined);
  if (page === "cards" || page === "results") return showPaper(root, first, page);
  const invitation = await api.drive(id).invitation();
  stayAwake(left);
  if (page) return showBigScreen(root, new FollowedDrive(first, left, { quiet: true }), invitation);
  const name = nameField(await api.me());
  const drive = new FollowedDrive(first, left);

  screenLayout(
    root,
    { title: first.name, back: "/drives", wide: true },
    nextStepPanel(drive, name),
    requestsPanel(drive),
    columns(drive, invitation, name.element),
  );
  // The buttons for leaving are at the foot of the page, and the panel that says what happened is at the top.
  drive.onChange((now, before) => now.you?.role !== before.you?.role && scrollToTop(root));
  if (first.real_cards) return drive.onChange((now, before) => showNewSeats(root, now, before));
  watchOwnTable(drive, from, left);
  goToEachTable(drive, from, left);
  loadScreen("table").catch(() => null);
}

/** @type {(drive: FollowedDrive, invitation: Invitation, ownName: HTMLElement) => HTMLElement} */
function columns(drive, invitation, ownName) {
  const { real_cards } = drive.view;
  /** @param {Drive} view */
  const isGathering = ({ status, you }) => status === "waiting" && you !== null && you.role !== "removed";
  /** @param {Drive} view */
  const takesLatecomers = ({ status, you }) => status === "playing" && you?.organises;
  /** @type {(when: (view: Drive) => unknown, title: string) => HTMLElement} */
  const invite = (when, title) =>
    drive.part(when, (view) => Boolean(when(view)) && invitationPanel(title, invitation));
  const [seats, organiser] = [seatsPanel(drive), organiserPanel(drive)];
  return el(
    "div",
    { class: "drive-columns" },
    el(
      "div",
      { class: "drive-column" },
      invite(isGathering, real_cards ? "Invite scorers" : "Invite the players"),
      real_cards ? [seats, organiser] : [organiser, seats],
      scorecardPanel(drive),
    ),
    el(
      "div",
      { class: "drive-column" },
      standingsPanel(drive),
      drive.part(isGathering, (view) => isGathering(view) && el("div", { class: "panel" }, ownName)),
      aboutPanel(drive),
      invite(takesLatecomers, real_cards ? "Invite scorers" : "For latecomers"),
    ),
  );
}

/**
 * A scorer is likely to be far down the page, at a table that now has other people at it.
 * @type {(root: HTMLElement, now: Drive, before: Drive) => void}
 */
function showNewSeats(root, now, before) {
  const [seats, oldSeats] = [now, before].map(
    ({ round, tables }) => `${round} ${tables.map((t) => t.cards)}`,
  );
  if (seats === oldSeats) return;
  scrollToTop(root);
  playSound("arrival");
  if (now.status !== "playing" || before.status !== "playing") return;
  toast(now.round < before.round ? `Back to round ${now.round}.` : `Round ${now.round} has new seats.`);
}
