/** One circle: its boards, its drives and its members. */

import { api } from "../../client/api.js";
import { showingOutages } from "../../shell/connection.js";
import { button } from "../../ui/controls.js";
import { confirm } from "../../ui/dialog.js";
import { el, refill } from "../../ui/dom.js";
import { driveList } from "../../ui/drive-list.js";
import { invitationPanel } from "../../ui/invitation.js";
import { nameField } from "../../ui/name-field.js";
import { navigate } from "../../ui/navigation.js";
import { panel, screenLayout } from "../../ui/screen.js";
import { toast } from "../../ui/toast.js";

/** @import { Circle, Invitation } from "../../client/types.js" */

const LAYOUT = { title: "Circle", back: "/circles" };

/** @type {import("../../shell/router.js").Screen["show"]} */
export async function show(root, { id, code }, left) {
  const requests = api.circle(id);
  let circle = await requests.view(code);
  if (!circle.members.length) return showJoining(root, circle, code);
  const column = screenLayout(root, LAYOUT, panels(circle, await requests.invitation()));

  /** @param {Circle} next */
  async function onView(next) {
    if (JSON.stringify(next) === JSON.stringify(circle)) return;
    circle = next;
    // Removing someone changes the link.
    const invitation = await requests.invitation().catch(() => null);
    if (invitation && circle === next) refill(column, panels(circle, invitation));
  }
  function onGone() {
    navigate("/circles", { replace: true });
    toast("You are no longer in that circle.");
  }
  if (!left.aborted)
    return showingOutages((onConnection) => requests.watch({ onView, onGone, onConnection }));
}

/** @type {(root: HTMLElement, circle: Circle, code: string) => Promise<void>} */
async function showJoining(root, { id, name }, code) {
  const field = nameField(await api.me());
  async function join() {
    if (!(await field.saved())) return;
    await api.circle(id).join(code);
    navigate(`/circle/${id}`, { replace: true });
  }
  const words = el("p", {}, "Its members will see your name and your Daily results.");
  screenLayout(
    root,
    LAYOUT,
    panel(`Join ${name}`, words, field.element, button("Join the circle", join, { kind: "primary" })),
  );
}

/** @type {(circle: Circle, invitation: Invitation) => (HTMLElement | false)[]} */
function panels(circle, invitation) {
  const { id, name, members, drives } = circle;
  const invite = invitationPanel("Invite people", invitation);
  const isNew = members.length === 1;
  const boards = { class: `button ${isNew ? "" : "primary"}`, href: `#/leaderboards?circle=${id}` };
  const plan = el("a", { class: "button", href: `#/drives?circle=${id}` }, "Plan a drive");
  const rows = members.map((member) => memberRow(circle, member));
  return [
    panel(name, el("a", boards, "Our Daily boards")),
    isNew && invite,
    panel("Drives", plan, drives.length > 0 && driveList(drives)),
    panel(`Members: ${members.length}`, rows),
    !isNew && invite,
  ];
}

/** @type {(circle: Circle, member: Circle["members"][number]) => HTMLElement} */
function memberRow({ id, members }, { number, name, you, keeper }) {
  async function leave() {
    const message =
      members.length > 1
        ? "You will need its link to come back."
        : "You are its last member, so it will be deleted.";
    if (!(await confirm({ title: "Leave the circle?", message, action: "Leave", danger: true }))) return;
    await api.circle(id).remove(number);
    navigate("/circles", { replace: true });
  }
  async function remove() {
    const message = "The circle will get a new link, and the old one will stop working.";
    if (await confirm({ title: `Remove ${name}?`, message, action: "Remove", danger: true }))
      await api.circle(id).remove(number);
  }
  return el(
    "div",
    { class: "circle-member" },
    el("span", {}, el("bdi", {}, name), " ", keeper && el("span", { class: "badge" }, "Keeper")),
    you
      ? button("Leave", leave, { kind: "quiet" })
      : members[0].you && button("Remove", remove, { kind: "quiet" }),
  );
}
