/** Sets `data-waiting` on the page while any request is slow, which shows the progress bar. */

/** A request that is answered sooner than this shows no progress bar. */
const SLOW_MS = 600;

let overdue = 0;

/**
 * @template Answer
 * @param {Promise<Answer>} request
 * @returns {Promise<Answer>}
 */
export async function withProgressBar(request) {
  let isLate = false;
  const timer = setTimeout(() => {
    isLate = true;
    count(1);
  }, SLOW_MS);
  try {
    return await request;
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
