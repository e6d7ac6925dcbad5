/** The panel at the top of a drive, with the button for the next step. */

import { icon } from "../../art/icons.js";
import { button } from "../../ui/controls.js";
import { el } from "../../ui/dom.js";
import { trumpsNow } from "./figures.js";
import { typeNames } from "./names.js";
import { nextStep } from "./next-step.js";
import { settleTie } from "./ties.js";
import { goToTable } from "./to-table.js";
import { roundWords } from "./words.js";

/** @import { FollowedDrive } from "./following.js" */

/** @type {(drive: FollowedDrive, name: {element: HTMLElement, saved: () => Promise<boolean>}) => HTMLElement} */
export function nextStepPanel(drive, name) {
  const join = async () => (await name.saved()) && drive.accept(await drive.api.join());
  const goOn = async () => drive.accept(await drive.api.goOn());
  /** @type {Record<import("./next-step.js").Action, [label: string, action: () => unknown]>} */
  const actions = {
    join: ["Join the drive", join],
    ask: ["Ask for a place", join],
    score: ["Ask to keep score", join],
    names: ["Type the names", () => typeNames(drive)],
    start: ["Start the drive", async () => (await name.saved()) && drive.accept(await drive.api.start())],
    table: ["Go to your table", () => goToTable(drive.view)],
    resume: ["Resume the drive", async () => drive.accept(await drive.api.pause(false))],
    onward: ["Go on to the next round", goOn],
    finish: ["Finish the drive", goOn],
    tie: ["Settle the tie", () => settleTie(drive)],
  };

  return drive.part(
    (view) => [nextStep(view, drive.isOwnTurn), view.round],
    (view) => {
      const [headline, more, action] = nextStep(view, drive.isOwnTurn);
      const isPlaying = view.status === "playing";
      drive.announce(`${headline}. ${more}`);
      return el(
        "section",
        { class: "panel drive-next" },
        isPlaying && el("p", { class: "eyebrow" }, roundWords(view)),
        el("h2", {}, view.status === "over" && icon("trophy"), " ", headline),
        more && el("p", {}, more),
        isPlaying && view.real_cards && trumpsNow(view),
        action && actions[action][1] === join && name.element,
        action && button(...actions[action], { kind: "primary" }),
      );
    },
  );
}
