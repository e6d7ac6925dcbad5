/** For the wall of the hall: the round, the trumps, who sits where and the standings. */

import { iconButton } from "../../ui/controls.js";
import { el } from "../../ui/dom.js";
import { goBack, present } from "../../ui/navigation.js";
import { panel } from "../../ui/screen.js";
import { playerList, restNote, seating, standings, trumpsNow } from "./figures.js";
import { joinedNames, roundWords, winnerWords } from "./words.js";

/** @import { Drive, Invitation } from "../../client/types.js" */
/** @import { FollowedDrive } from "./following.js" */

const ROWS = 16;

/** @type {(root: HTMLElement, followed: FollowedDrive, invitation: Invitation) => void} */
export function showBigScreen(root, followed, { qr, url, code }) {
  /** @param {Drive} drive */
  function content(drive) {
    const { status, real_cards } = drive;
    const headline = {
      waiting: real_cards ? "Starting soon" : "Point your phone’s camera here to join",
      playing: `${roundWords(drive)}${drive.paused ? " · Paused" : ""}`,
      over: winnerWords(drive),
    }[status];
    const people = Math.max(drive.standings.length, joinedNames(drive).length);
    const rows = status === "over" ? ROWS : 1.5 * ROWS;
    const columns = Array.from({ length: Math.ceil(drive.standings.length / rows) }, (_, at) =>
      standings(drive, drive.standings.slice(at * rows, (at + 1) * rows)),
    );
    const ranking = panel(
      status === "over" ? "Results" : "Standings",
      el("div", { class: "wall-standings" }, columns),
      restNote(drive),
    );
    const panels = {
      waiting: () => [
        panel(
          `Code ${code}`,
          el("img", { class: "wall-qr", src: qr, alt: "QR code of the link" }),
          el("p", {}, url),
        ),
        playerList(drive),
      ],
      playing: () => [panel("Who sits where", seating(drive)), ranking],
      over: () => [ranking],
    }[status]();
    return [
      el("div", { class: "wall-head" }, el("h2", {}, headline), status === "playing" && trumpsNow(drive)),
      el("div", { class: `wall-panels ${people > ROWS ? "crowded" : ""}` }, panels),
    ];
  }

  const { id, name } = followed.view;
  const wall = followed.part((view) => [view.version, view.standings, joinedNames(view)], content);
  const bar = el(
    "div",
    { class: "row" },
    iconButton("Back", "back", () => goBack(`/drive/${id}`)),
    el("h1", {}, name),
  );
  present(root, el("div", { class: "wall", tabindex: 0 }, bar, wall));
}
