/** The card table. */

import { api } from "../../client/api.js";
import { stayAwake } from "../../shell/awake.js";
import { navigate } from "../../ui/navigation.js";
import { loadLook } from "../../ui/pack.js";
import { Game, isSeated } from "./flow/game.js";
import { listenToKeys } from "./input/keys.js";
import { listenToPointer } from "./input/pointer.js";
import { Table } from "./table.js";

/** @type {import("../../shell/router.js").Screen["show"]} */
export async function show(root, params, left) {
  const { id, lesson, puzzle } = params;
  const study = (lesson || puzzle) && (await import("./study/index.js"));
  if (study && !id) return study.open(root, params, left);
  const [view] = await Promise.all([api.game(id).view(), loadLook()]);
  if (left.aborted) return;
  if (!isSeated(view)) return navigate(`/lobby/${id}`, { replace: true });
  if (view.format.gathers) stayAwake(left);
  const guide = study ? await study.handGuide(lesson) : undefined;
  if (left.aborted) return;
  const table = new Table(root, new Game(view, left), left, guide);
  listenToPointer(table);
  listenToKeys(table, left);
}
