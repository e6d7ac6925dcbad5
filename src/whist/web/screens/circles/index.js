/** A player's circles, and making one. */

import { api } from "../../client/api.js";
import { el } from "../../ui/dom.js";
import { field, form } from "../../ui/form.js";
import { navigate } from "../../ui/navigation.js";
import { panel, screenLayout } from "../../ui/screen.js";

/** @param {HTMLElement} root */
export async function show(root) {
  const { circles } = await api.circles();
  const name = el("input", { required: true, maxlength: 40, autocomplete: "off" });
  const make = async () => navigate(`/circle/${(await api.newCircle(name.value)).id}`);
  const links = circles.map(({ id, name }) =>
    el("a", { class: "button", href: `#/circle/${id}` }, el("bdi", {}, name)),
  );
  screenLayout(
    root,
    { title: "Circles", back: "/friends" },
    links.length > 0 && panel("Your circles", links),
    form(
      "panel",
      make,
      el("h2", {}, "Make a circle"),
      el(
        "p",
        {},
        "For a family or a club. People join by its link, and it has its own Daily boards and drives.",
      ),
      field("Name of the circle", name),
      el("button", { class: "button primary" }, "Make the circle"),
    ),
  );
}
