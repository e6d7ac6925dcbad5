/** The card table. */

import { api } from "../../client/api.js";
import { stayAwake } from "../../shell/awake.js";
import { navigate } from "../../ui/navigation.js";
import { loadLook } from "../../ui/pack.js";
import { Game, isSeated } from "./flow/game.js";
import { Table } from "./table.js";

const study = () => import("./study/index.js");

/** @type {import("../../shell/router.js").Screen["show"]} */
export async function show(root, params, left) {
  const { id } = params;
  if (!id) return (await study()).open(root, params, left);
  const [view] = await Promise.all([api.game(id).view(), loadLook()]);
  if (left.aborted) return;
  if (!isSeated(view)) return navigate(`/lobby/${id}`, { replace: true });
  if (view.format.multiplayer) stayAwake(left);
  const tutor = view.origin === "lesson" ? await (await study()).handTutor(view) : undefined;
  if (left.aborted) return;
  new Table(root, new Game(view, left), left, tutor);
  const driveId = view.drive?.id;
  if (driveId)
    import("./panels/drive-news.js").then(
      ({ showDriveNews }) => showDriveNews(root, driveId, left),
      () => null,
    );
}
