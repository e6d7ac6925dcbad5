/** Lessons and puzzles, at the real table. They are downloaded only for those who open one. */

import { api } from "../../../client/api.js";
import { navigate } from "../../../ui/navigation.js";
import { loadLook } from "../../../ui/pack.js";
import { listenToKeys } from "../input/keys.js";
import { listenToPointer } from "../input/pointer.js";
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
  // It stands in for a game as far as a table with no help and no result uses one.
  const table = new Table(root, /** @type {any} */ (study), left, study);
  listenToPointer(table);
  listenToKeys(table, left);
}

/** @type {(id: string, left: AbortSignal) => Promise<LessonPlay | void>} */
async function openLesson(id, left) {
  const lesson = await api.lesson(id).about();
  if (lesson.positions) return new LessonPlay(lesson, await api.lesson(id).step(lesson.resume, []), left);
  const view = await api.lesson(id).deal();
  if (!left.aborted) navigate(`/game/${view.id}?lesson=${id}`, { replace: true });
}

/** @type {(id: string, theme: string | undefined, left: AbortSignal) => Promise<PuzzlePlay>} */
const openPuzzle = async (id, theme, left) => new PuzzlePlay(await api.puzzle(id), theme, left);

/** @param {string} id */
export const handGuide = async (id) => new WholeHand(await api.lesson(id).about());
