/** Keeps the runs of a task from overlapping. */

/**
 * Wrap a task so that each run begins after the one before has ended. Callers share a run that has not begun.
 * @template Answer
 * @param {() => Promise<Answer>} task
 * @returns {() => Promise<Answer>}
 */
export function oneAtATime(task) {
  /** @type {Promise<unknown>} */
  let latest = Promise.resolve();
  /** @type {Promise<Answer> | null} */
  let queued = null;
  return () => {
    queued ??= latest.then(() => {
      queued = null;
      return task();
    });
    latest = queued.catch(() => null);
    return queued;
  };
}
