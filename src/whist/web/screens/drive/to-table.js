/** Taking a player from the drive to their table, on phones. */

import { navigate, remember } from "../../ui/navigation.js";

/** @import { Drive } from "../../client/types.js" */
/** @import { FollowedDrive } from "./following.js" */

/** Long enough to read where you are going, and with whom. */
const READING_MS = 4000;
/** Long enough for an organiser to start seating a latecomer, and short of the table's patience. */
const SEATING_MS = 12_000;

/**
 * The drive stays in the history behind its table, so that Back comes here and may stay here.
 * @param {Drive} view
 */
export function goToTable({ id, game }) {
  if (!game) return;
  history.replaceState(history.state, "", `#/drive/${id}?from=${game}`);
  navigate(`/game/${game}`);
  remember({ overDrive: game });
}

/**
 * Go to the player's table a moment after they have one, unless it is the one that they came `from`.
 * @type {(drive: FollowedDrive, from: string | undefined, left: AbortSignal) => void}
 */
export function goToEachTable(drive, from, left) {
  /** @type {number | undefined} */
  let timer;
  function plan() {
    const { game, you, people } = drive.view;
    if (!game || game === from || timer || left.aborted) return;
    const hasLatecomer = you?.organises && people.some(({ wants_place }) => wants_place);
    timer = setTimeout(go, hasLatecomer ? SEATING_MS : READING_MS);
  }
  function go() {
    timer = undefined;
    if (document.querySelector("dialog[open]")) plan();
    else if (!left.aborted) goToTable(drive.view);
  }
  plan();
  drive.onChange(plan);
}
