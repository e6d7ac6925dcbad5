/** The screen's frame: the table, with panels below or beside it. */

import { iconButton } from "../../ui/controls.js";
import { el } from "../../ui/dom.js";
import { LONGEST_NOTE } from "../../ui/positions.js";
import { openGlossary } from "../../ui/prose.js";
import { screenLayout } from "../../ui/screen.js";

/** @import { Children } from "../../ui/dom.js" */

/**
 * @param {HTMLElement} root
 * @param {{title: string, back?: string}} bar
 * @param {HTMLElement} table
 * @param {Children} panels
 */
export function boardLayout(root, { title, back }, table, panels) {
  const actions = iconButton("Glossary", "question", openGlossary);
  screenLayout(root, { title, back, wide: true, actions }, table, el("div", { class: "notes" }, panels));
}

/** @type {(label: string, ...buttons: Children[]) => HTMLElement} */
export const actionsPanel = (label, ...buttons) =>
  el(
    "section",
    { class: "panel", "aria-label": label },
    el("div", { class: "row deal-actions" }, ...buttons),
  );

/** @type {(note?: string) => HTMLElement | null} Anyone can write one, so it says whose words these are. */
export const sendersNote = (note) =>
  note?.trim()
    ? el(
        "figure",
        { class: "senders-note" },
        el("figcaption", { class: "eyebrow" }, "From the sender of this link"),
        el(
          "blockquote",
          { dir: "auto" },
          note
            .slice(0, LONGEST_NOTE)
            .trim()
            .replace(/\n\s*\n/g, "\n"),
        ),
      )
    : null;
