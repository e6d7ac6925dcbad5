/** Marks the page as `waiting` while anything that it has asked for is slow to come. */

/** An answer quicker than this needs no sign. */
const PATIENCE_MS = 600;

let overdue = 0;

/**
 * @template Answer
 * @param {Promise<Answer>} coming
 * @returns {Promise<Answer>}
 */
export async function showingDelay(coming) {
  let isLate = false;
  const timer = setTimeout(() => {
    isLate = true;
    count(1);
  }, PATIENCE_MS);
  try {
    return await coming;
  } finally {
    clearTimeout(timer);
    if (isLate) count(-1);
  }
}

/** @param {number} change */
function count(change) {
  overdue += change;
  document.documentElement.toggleAttribute("data-waiting", overdue > 0);
}
