/** The buttons around the player's name, and Claim. */

import { icon } from "../../../art/icons.js";
import { button, guarded } from "../../../ui/controls.js";
import { el } from "../../../ui/dom.js";
import { settings } from "../../../ui/settings.js";

/** @import { Position } from "../flow/position.js" */

export class Actions {
  /** @param {Record<"rules" | "lastTrick" | "undo" | "hint" | "claim" | "people", () => unknown>} on */
  constructor(on) {
    this.rules = action("Rules", "question", "?", on.rules);
    this.lastTrick = action("Last trick", "last-trick", "L", on.lastTrick);
    this.undo = action("Undo", "undo", "U", on.undo);
    this.hint = action("Hint", "hint", "H", on.hint);
    this.people = action("People", "friends", "P", on.people);
    this.claim = button("Claim", () => this.claim.hidden || on.claim(), { kind: "primary", icon: "crown" });
    this.claim.classList.add("claim-button");
    this.claim.title = "The rest of the tricks are yours";
  }

  /** @param {Position} position */
  draw({ view, lastTrick, legal, canClaim }) {
    this.hint.hidden = !view.can_help;
    this.undo.hidden = !view.can_help || view.format.multiplayer;
    this.people.hidden = view.mode !== "friends";
    this.claim.hidden = !(canClaim && settings.get("claim"));
    this.lastTrick.setAttribute("aria-disabled", String(!lastTrick));
    this.undo.setAttribute("aria-disabled", String(!view.can_undo));
    this.hint.setAttribute("aria-disabled", String(!legal.length));
  }
}

/**
 * A button that is disabled with `aria-disabled`, so that it keeps the focus.
 * @type {(label: string, iconName: string, key: string, act: () => unknown) => HTMLButtonElement}
 */
function action(label, iconName, key, act) {
  const onclick = guarded(() => element.hidden || element.getAttribute("aria-disabled") === "true" || act());
  const attributes = { type: "button", class: "button table-action", "aria-keyshortcuts": key, onclick };
  const element = el(
    "button",
    { ...attributes, title: `${label} (${key})` },
    icon(iconName),
    el("span", {}, label),
  );
  return element;
}
