/** Going home. A game alone simply waits; at a friends' table other people are waiting too. */

import { button } from "../../../app/controls.js";
import { openDialog } from "../../../app/dialog.js";
import { el } from "../../../app/dom.js";
import { navigate } from "../../../app/router.js";

/** @import { Game } from "../flow/game.js" */
/** @import { SeatedView } from "../places.js" */

/** @type {(view: SeatedView, game: Game) => void} */
export function goHome(view, game) {
  if (view.mode !== "friends") return navigate("/");
  const leave = async () => {
    await game.leave();
    navigate("/");
  };
  const dialog = openDialog({
    title: "Leave the table?",
    content: el("p", {}, "If you step away, a CPU player keeps your seat until you come back."),
    actions: [
      button("Leave for good", leave, { kind: "danger" }),
      button("Step away", () => navigate("/")),
      button("Stay", () => dialog.close(), { kind: "primary" }),
    ],
  });
}
