/** One circle: its boards, its drives and its members. */

import { api } from "../../client/api.js";
import { button } from "../../ui/controls.js";
import { confirm } from "../../ui/dialog.js";
import { el } from "../../ui/dom.js";
import { driveList } from "../../ui/drive-list.js";
import { invitationPanel } from "../../ui/invitation.js";
import { nameField } from "../../ui/name-field.js";
import { navigate } from "../../ui/navigation.js";
import { panel, screenLayout } from "../../ui/screen.js";

/** @type {import("../../shell/router.js").Screen["show"]} */
export async function show(root, { id, code }) {
  const asks = api.circle(id);
  const { name, members, drives } = await asks.view(code);
  const again = () => navigate(`/circle/${id}`, { replace: true });
  const layout = { title: "Circle", back: "/circles" };
  if (!members.length) {
    const field = nameField(await api.me());
    const join = async () => (await field.saved()) && asks.join(code).then(again);
    const words = el("p", {}, "Its members will see your name and your Daily results.");
    return screenLayout(
      root,
      layout,
      panel(`Join ${name}`, words, field.element, button("Join the circle", join, { kind: "primary" })),
    );
  }

  const isKeeper = members[0].you;
  const rows = members.map((member) => {
    async function remove() {
      const question = member.you
        ? {
            title: "Leave the circle?",
            message:
              members.length > 1
                ? "You will need its link to come back."
                : "You are its last member, so it will be deleted.",
            action: "Leave",
          }
        : {
            title: `Remove ${member.name}?`,
            message: "The circle will get a new link, and the old one will stop working.",
            action: "Remove",
          };
      if (!(await confirm({ ...question, danger: true }))) return;
      await asks.remove(member.number);
      navigate(member.you ? "/circles" : `/circle/${id}`, { replace: true });
    }
    return el(
      "div",
      { class: "circle-member" },
      el(
        "span",
        {},
        el("bdi", {}, member.name),
        " ",
        member.keeper && el("span", { class: "badge" }, "Keeper"),
      ),
      (member.you || isKeeper) && button(member.you ? "Leave" : "Remove", remove, { kind: "quiet" }),
    );
  });
  const invitation = invitationPanel("Invite people", await asks.invitation());
  const isNew = members.length === 1;
  return screenLayout(
    root,
    layout,
    panel(
      name,
      el(
        "a",
        { class: `button ${isNew ? "" : "primary"}`, href: `#/leaderboards?circle=${id}` },
        "Our Daily boards",
      ),
    ),
    isNew && invitation,
    panel(
      "Drives",
      el("a", { class: "button", href: `#/drives?circle=${id}` }, "Plan a drive"),
      drives.length > 0 && driveList(drives),
    ),
    panel(`Members: ${members.length}`, rows),
    !isNew && invitation,
  );
}
