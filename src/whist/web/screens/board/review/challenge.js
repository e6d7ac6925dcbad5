/** Sending a finished hand to a friend. */

import { api } from "../../../client/api.js";
import { button } from "../../../ui/controls.js";
import { openDialog } from "../../../ui/dialog.js";
import { el } from "../../../ui/dom.js";
import { field } from "../../../ui/form.js";
import { linkTo, navigate } from "../../../ui/navigation.js";
import { copyText, shareText } from "../../../ui/share.js";

export const DAILY_STAYS_PUT = "A Daily’s deals can be shared and exported once its day is over.";

/**
 * Make a link to a finished hand, and offer it.
 * @param {string} id The table.
 * @param {number} number
 */
export async function shareDeal(id, number) {
  const [{ token }, { name }] = await Promise.all([api.pastHand(id, number).link(), api.me()]);
  const url = linkTo(`/deal/${token}`);
  const input = el("input", { readonly: true, value: url, onfocus: () => input.select() });
  openDialog({
    title: "Challenge a friend",
    content: [
      el("p", {}, "Whoever opens this link plays your cards, sees your name and tricks, and can compare."),
      el(
        "p",
        { class: "muted" },
        "You appear as ",
        el("bdi", {}, name),
        ". ",
        el("a", { href: "#/profile" }, "Change your name"),
      ),
      field("Link to this deal", input),
    ],
    actions: [
      button("See results", () => navigate(`/deal/${token}`), { icon: "chart" }),
      "share" in navigator && button("Share", () => shareText(url), { icon: "share" }),
      button("Copy link", () => copyText(url, "Link copied."), { kind: "primary", icon: "copy" }),
    ],
  });
}
