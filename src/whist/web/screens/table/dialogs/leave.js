/** The table's Home button. At a friends' table it asks first, since other people are waiting. */

import { button } from "../../../ui/controls.js";
import { closeDialogs, openDialog } from "../../../ui/dialog.js";
import { el } from "../../../ui/dom.js";
import { navigate } from "../../../ui/navigation.js";

/** @import { Game } from "../flow/game.js" */
/** @import { SeatedView } from "../places.js" */

/** @param {SeatedView} view */
export function goToDrive(view) {
  if (history.state?.overDrive !== view.id)
    return navigate(`/drive/${view.drive?.id}?from=${view.id}`, { replace: true });
  // Back would otherwise only close the dialog.
  closeDialogs();
  history.back();
}

/** @type {(view: SeatedView, game: Game) => void} */
export function goHome(view, game) {
  if (view.drive) return goToDrive(view);
  if (!view.format.multiplayer) return navigate("/");
  const dialog = openDialog({
    title: "Leave the table?",
    content: el(
      "p",
      {},
      "Step away, and you can come back from the home screen. Leave, and a CPU player takes your seat at once.",
    ),
    actions: [
      button("Leave", game.leave, { kind: "danger" }),
      button("Step away", () => navigate("/")),
      button("Stay", () => dialog.close(), { kind: "primary" }),
    ],
  });
}
