/** For the wall of the hall: the round, the trumps, who sits where and the standings. */

import { iconButton } from "../../ui/controls.js";
import { el } from "../../ui/dom.js";
import { goBack, present } from "../../ui/navigation.js";
import { panel } from "../../ui/screen.js";
import { restNote, seating, standings, trumpsNow } from "./figures.js";
import { follow, part } from "./following.js";
import { roundWords, winnerWords } from "./words.js";

/** @import { Drive, Invitation } from "../../client/types.js" */

const ROWS = 16;

/** @type {(root: HTMLElement, first: Drive, invitation: Invitation, left: AbortSignal) => void} */
export function showBigScreen(root, first, { qr, url, code }, left) {
  /** @param {Drive} drive */
  function content(drive) {
    const { status, people, names, real_cards } = drive;
    const headline = {
      waiting: real_cards ? "Starting soon" : "Point your phone’s camera here to join",
      playing: `${roundWords(drive)}${drive.paused ? " · Paused" : ""}`,
      over: winnerWords(drive),
    }[status];
    const players = real_cards ? names : people.filter(({ card }) => card !== null).map(({ name }) => name);
    const rows = status === "over" ? ROWS : 1.5 * ROWS;
    const columns = Array.from({ length: Math.ceil(names.length / rows) }, (_, at) =>
      standings(drive, drive.standings.slice(at * rows, (at + 1) * rows)),
    );
    const ranking = panel("Standings", el("div", { class: "wall-standings" }, columns), restNote(drive));
    const panels = {
      waiting: () => [
        panel(
          `Code ${code}`,
          el("img", { class: "wall-qr", src: qr, alt: "QR code of the link" }),
          el("p", {}, url),
        ),
        panel(
          `Players: ${players.length}`,
          el(
            "ul",
            { class: "drive-names" },
            players.map((name) => el("li", {}, el("bdi", {}, name))),
          ),
        ),
      ],
      playing: () => [panel("Who sits where", seating(drive)), ranking],
      over: () => [ranking],
    }[status]();
    return [
      el("div", { class: "wall-head" }, el("h2", {}, headline), status === "playing" && trumpsNow(drive)),
      el(
        "div",
        { class: `wall-panels ${Math.max(names.length, players.length) > ROWS ? "crowded" : ""}` },
        panels,
      ),
    ];
  }

  const wall = part(
    ({ version, names, people }) => [version, names, people.map(({ name }) => name)],
    content,
  );
  const back = iconButton("Back", "back", () => goBack(`/drive/${first.id}`));
  const bar = el("div", { class: "row" }, back, el("h1", {}, first.name));
  present(root, el("div", { class: "wall", tabindex: 0 }, bar, wall.element));
  follow(first, wall.draw, left, { quiet: true });
}
