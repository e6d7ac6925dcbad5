/** A request that was refused, or never answered. */

export class ApiError extends Error {
  /**
   * @param {number} status The HTTP status, or 0 when no answer came.
   * @param {string} message A sentence fit to show.
   * @param {boolean} [isOutage] Whether the server was unavailable, so that the same request may work later.
   */
  constructor(status, message, isOutage = [0, 502, 503, 504].includes(status)) {
    super(message);
    this.name = "ApiError";
    this.status = status;
    this.isOutage = isOutage;
  }
}

/**
 * Milliseconds to wait before a retry: exponential backoff, with jitter so that clients do not all retry at
 * once.
 * @param {number} failures
 */
export const retryDelay = (failures) => Math.min(200 * 2 ** failures, 3000) * (0.75 + Math.random() / 2);
