/** Entering or correcting one table's tricks, with real cards. */

import { ApiError } from "../../client/errors.js";
import { button, guarded } from "../../ui/controls.js";
import { confirm } from "../../ui/dialog.js";
import { el } from "../../ui/dom.js";
import { toast } from "../../ui/toast.js";
import { listed } from "../../words/phrases.js";
import { formDialog } from "./form-dialog.js";
import { roundOf, tricksWords } from "./words.js";

/** @import { Drive } from "../../client/types.js" */
/** @import { FollowedDrive } from "./following.js" */

/**
 * One hand at one table, as the scorer saw it. `names` and `cards` are North's to West's.
 * @typedef {{hand: number, table: number, names: string[], cards?: number[], NS: number | null}} Seen
 */

/** @type {(drive: FollowedDrive, seen: Seen) => void} */
export function typeTricks(drive, seen) {
  const { hand, table, names, NS: was } = seen;
  const inputs = [was, was === null ? null : 13 - was].map((value, side) =>
    el("input", {
      type: "number",
      inputmode: "numeric",
      min: 0,
      max: 13,
      required: true,
      value,
      autofocus: !side,
    }),
  );
  const fields = inputs.map((input, side) =>
    el("label", { class: "drive-tricks" }, `Tricks for ${listed([names[side], names[side + 2]])}`, input),
  );
  const { you, status, round, standings } = drive.view;
  const tieNote =
    standings.some(({ won_tie }) => won_tie) &&
    el("p", { class: "muted" }, "Changing a score undoes the ties that were settled.");
  const mayClear =
    was !== null && you?.organises && status === "playing" && roundOf(drive.view, hand) === round;

  async function clear() {
    const view = await drive.api.clearTricks({ hand, table, was });
    dialog.close();
    toast(`Cleared: table ${table}, hand ${hand}.`);
    drive.accept(view);
  }
  const dialog = formDialog(
    {
      title: `Table ${table}, hand ${hand}`,
      fields: [...fields, tieNote],
      otherAction: mayClear && button("Clear the score", clear),
    },
    () => save(drive, seen, inputs[0].valueAsNumber, inputs[1].valueAsNumber),
    (view) => guarded(() => afterSaving(drive, seen, inputs[0].valueAsNumber, view))(),
  );
}

/**
 * If someone else has entered another figure meanwhile, ask which is right. Null if theirs is kept.
 * @type {(drive: FollowedDrive, seen: Seen, NS: number, EW: number) => Promise<Drive | null>}
 */
async function save(drive, seen, NS, EW) {
  const { hand, table, cards, NS: was } = seen;
  try {
    return await drive.api.enterTricks({ hand, table, cards, was, NS, EW, reseat: false });
  } catch (error) {
    if (!(error instanceof ApiError && error.status === 409)) throw error;
    const { scores } = await drive.api.scores();
    const stored = scores.find((each) => each.hand === hand && each.table === table);
    if (!stored?.names.length || stored.NS === was || `${stored.names}` !== `${seen.names}`) throw error;
    const who = stored.changes.at(-1)?.by ?? "Someone";
    const pair = listed([seen.names[0], seen.names[2]]);
    const isOursRight = await confirm({
      title: "Which score is right?",
      message:
        stored.NS === null
          ? `${who} has just cleared this score.`
          : `${who} has just entered ${stored.NS} for ${pair}, and you have ${NS}.`,
      action: `Save ${tricksWords(NS)}`,
      cancel: stored.NS === null ? "Leave it clear" : `Keep ${tricksWords(stored.NS)}`,
    });
    return isOursRight ? save(drive, { ...seen, NS: stored.NS }, NS, EW) : null;
  }
}

/** @type {(drive: FollowedDrive, seen: Seen, NS: number, view: Drive | null) => Promise<void>} */
async function afterSaving(drive, { hand, table }, NS, view) {
  if (!view) return toast("Your figures were not saved.");
  toast(`Saved: table ${table}, hand ${hand}, ${tricksWords(NS)}.`);
  drive.accept(view);
  if (!view.may_reseat || roundOf(view, hand) !== view.round - 1) return;
  const reseat = await confirm({
    title: `Change the seats for round ${view.round}?`,
    message: `By the corrected score, the wrong pair moved. If round ${view.round} has been dealt already, keep the seats.`,
    action: "Change the seats",
    cancel: "Keep the seats",
  });
  if (reseat) drive.accept(await drive.api.enterTricks({ hand, table, was: NS, NS, EW: 13 - NS, reseat }));
}
