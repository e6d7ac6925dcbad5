/** The hand in three sentences, which is what the review opens on. */

import { icon } from "../../../art/icons.js";
import { button } from "../../../ui/controls.js";
import { el, fill } from "../../../ui/dom.js";
import { prose } from "../../../ui/prose.js";

/** @import { Piece, Review } from "../../../client/types.js" */

/** @param {(step: number) => void} go */
export function story(go) {
  const progress = el("progress", { "aria-label": "Progress of the review" });
  const lines = el("div", { class: "story-lines", "aria-live": "polite" });
  const trouble = el("div", { class: "stack", hidden: true });
  let play = 0;
  const jump = button("Show me that card", () => go(play + 1), { kind: "primary", icon: "eye" });
  const heading = el("h2", {}, "The story of the hand");
  const element = el("section", { class: "panel story" }, heading, lines, progress, trouble, jump);
  let shown = "";

  /** @param {Review} review */
  function show({ story: told, done, steps }) {
    Object.assign(progress, { max: steps || 1, value: done, hidden: done === steps });
    play = told?.play ?? 0;
    jump.hidden = (told?.play ?? null) === null;
    if (shown === JSON.stringify(told)) return;
    shown = JSON.stringify(told);
    if (!told) return fill(lines, el("p", { class: "muted" }, "The coach is going through the hand…"));
    fill(lines, line("chart", told.outcome), line("crown", told.turning_point), line("hint", told.lesson));
  }

  return { element, trouble, show };
}

/** @type {(name: string, words: Piece[]) => HTMLElement} */
const line = (name, words) => el("p", {}, icon(name), prose(words));
