/** Requests to the server. */

const PATIENCE_MS = 20_000;
const UNREACHABLE = "The server cannot be reached. Check your connection and try again.";

export class ApiError extends Error {
  /**
   * @param {number} status The HTTP status, or 0 when no answer came.
   * @param {string} message A sentence fit to show.
   */
  constructor(status, message) {
    super(message);
    this.name = "ApiError";
    this.status = status;
  }

  /** Whether the server, and not the request, was at fault, so that the same request may work later. */
  get isOutage() {
    return [0, 502, 503, 504].includes(this.status);
  }
}

/**
 * @param {"GET" | "POST" | "PUT" | "DELETE"} method
 * @param {string} path In full, such as "/api/games".
 * @param {unknown} [body] Sent as JSON, or as it is if a Blob or File.
 * @returns {Promise<any>} The answer's JSON, or null if it has none.
 * @throws {ApiError}
 */
export async function api(method, path, body) {
  /** @type {RequestInit} */
  const request = { method, cache: "no-store" };
  if (body instanceof Blob) request.body = body;
  else request.signal = AbortSignal.timeout(PATIENCE_MS);
  if (body !== undefined && !request.body) {
    request.body = JSON.stringify(body);
    request.headers = { "Content-Type": "application/json" };
  }

  let response;
  let answer = null;
  try {
    response = await fetch(path, request);
    const isJson = response.status !== 204 && response.headers.get("Content-Type")?.includes("json");
    if (isJson) answer = await response.json();
  } catch {
    throw new ApiError(0, UNREACHABLE);
  }
  if (response.ok) return answer;
  const detail = typeof answer?.detail === "string" ? answer.detail : null;
  throw new ApiError(response.status, detail ?? `The server could not do that (error ${response.status}).`);
}
