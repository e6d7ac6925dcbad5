/** Lessons and puzzles, at the real table. They are downloaded only for those who open one. */

import { api } from "../../../client/api.js";
import { navigate } from "../../../ui/navigation.js";
import { loadLook } from "../../../ui/pack.js";
import { positionAt } from "../flow/position.js";
import { Table } from "../table.js";
import { LessonPlay } from "./lesson.js";
import { PuzzlePlay } from "./puzzle.js";
import { WholeHand } from "./whole-hand.js";

/** @type {import("../../../shell/router.js").Screen["show"]} */
export async function open(root, { lesson, puzzle, theme }, left) {
  const [study] = await Promise.all([
    lesson ? openLesson(lesson, left) : openPuzzle(puzzle, theme, left),
    loadLook(),
  ]);
  if (!study || left.aborted) return;
  root.classList.add("studying");
  // A lesson or puzzle has only those methods of a game that a table with no hints and no result calls.
  new Table(root, /** @type {any} */ (study), left, study);
}

/** @type {(id: string, left: AbortSignal) => Promise<LessonPlay | void>} */
async function openLesson(id, left) {
  const lesson = await api.lesson(id).about();
  if (lesson.positions) return new LessonPlay(lesson, await api.lesson(id).step(lesson.resume, []), left);
  const view = await api.lesson(id).deal();
  if (!left.aborted) navigate(`/game/${view.id}`, { replace: true });
}

/** @type {(id: string, theme: string | undefined, left: AbortSignal) => Promise<PuzzlePlay>} */
const openPuzzle = async (id, theme, left) => new PuzzlePlay(await api.puzzle(id), theme, left);

/**
 * The tutor for a lesson's whole hand. The view does not name the lesson, so it is found by its cards.
 * @param {import("../places.js").SeatedView} view
 */
export async function handTutor(view) {
  const own = positionAt(view, { count: 0, phase: "rest" }).dealt;
  const { lessons } = await api.learning();
  const lesson = lessons.find(({ dealt }) => own.every((card) => dealt.includes(card)));
  return lesson && new WholeHand(lesson);
}
