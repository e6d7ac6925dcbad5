/** The course. */

import { icon } from "../../art/icons.js";
import { api } from "../../client/api.js";
import { button } from "../../ui/controls.js";
import { el, fill } from "../../ui/dom.js";
import { navigate } from "../../ui/navigation.js";
import { openGlossary } from "../../ui/prose.js";
import { screenLayout } from "../../ui/screen.js";

/** @import { Lesson } from "../../client/types.js" */

/** @param {HTMLElement} root */
export async function show(root) {
  const column = screenLayout(root, { title: "Learn" });
  const { lessons } = await api.learning();
  const next = lessons.find(({ done }) => !done);
  const done = lessons.filter((lesson) => lesson.done).length;
  const isNew = !lessons.some(({ begun }) => begun);
  const words = !next
    ? "You have finished every lesson. Puzzles will take you further."
    : isNew
      ? "Learn by playing a few cards at a time. Four short lessons, and you are ready for your first hand."
      : `${done} of ${lessons.length} done. Take them in any order.`;
  const start = next
    ? button(isNew ? "Start" : `Continue: ${next.title}`, () => navigate(`/lesson/${next.id}`), {
        kind: "primary",
        icon: "play",
      })
    : button("Puzzles", () => navigate("/puzzles"), { kind: "primary", icon: "puzzle" });
  fill(
    column,
    el("section", { class: "panel learn-start" }, el("p", {}, words), start),
    el(
      "ol",
      { class: "lessons" },
      lessons.map((lesson, place) => row(lesson, place, lesson === next)),
    ),
    el("div", { class: "lessons" }, boardLink()),
    el("div", { class: "row" }, button("Glossary", openGlossary, { icon: "book" })),
  );
}

function boardLink() {
  const summary = "Set up a hand that you played with real cards, and ask the coach.";
  return el(
    "a",
    { href: "#/board" },
    el("span", { class: "lesson-mark" }, icon("eye")),
    el("span", {}, el("strong", {}, "Analysis board"), " ", el("small", {}, summary)),
    icon("forward"),
  );
}

/** @type {(lesson: Lesson, place: number, isNext: boolean) => HTMLElement} */
function row({ id, title, summary, done }, place, isNext) {
  const mark = done ? [icon("check"), el("span", { class: "visually-hidden" }, "Done: ")] : place + 1;
  const link = el(
    "a",
    { href: `#/lesson/${id}`, class: done ? "done" : null, "aria-current": isNext ? "step" : null },
    el("span", { class: "lesson-mark" }, mark),
    el("span", {}, el("strong", {}, title), " ", el("small", {}, summary)),
    icon("forward"),
  );
  return el("li", {}, link);
}
