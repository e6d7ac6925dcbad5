/** Requests to the server that the page came from. */

import { ApiError } from "../errors.js";

const TIMEOUT_MS = 20_000;
const UNREACHABLE = "The server cannot be reached. Check your connection and try again.";

/** @type {(path: string) => URL} Routes are relative to the page, which may be served from any folder. */
export const addressOf = (path) => new URL(`.${path}`, document.baseURI);

/** @type {import("../transport.js").Transport["request"]} */
export function request(method, path, body) {
  /** @type {(response: Response) => Promise<unknown>} */
  const read = async (response) => (response.status === 204 ? null : response.json());
  // An upload has no timeout, since a large file may be slow.
  if (body instanceof Blob) return send(path, { method, body }, read);
  const headers = body === undefined ? undefined : { "Content-Type": "application/json" };
  const timeout = new AbortController();
  const timer = setTimeout(() => timeout.abort(), TIMEOUT_MS);
  const options = { method, headers, body: JSON.stringify(body), signal: timeout.signal };
  return send(path, options, read).finally(() => clearTimeout(timer));
}

/** @type {import("../transport.js").Transport["download"]} */
export const download = (path) =>
  send(path, {}, async (response) => {
    const name = response.headers.get("Content-Disposition")?.match(/filename="(.+?)"/)?.[1];
    const content = await response.blob();
    return new File([content], decodeURIComponent(name ?? ""), { type: content.type });
  });

/**
 * Fetch one of the page's files afresh. Null if that fails.
 * @type {(path: string) => Promise<string | null>}
 */
export const servedText = (path) =>
  send(path, { cache: "no-cache" }, (response) => response.text()).catch(() => null);

/**
 * @template Answer
 * @param {string} path
 * @param {RequestInit} options
 * @param {(response: Response) => Promise<Answer>} read
 */
async function send(path, options, read) {
  let response;
  try {
    response = await fetch(addressOf(path), { cache: "no-store", ...options });
    if (response.ok) return await read(response);
  } catch {
    throw new ApiError(0, UNREACHABLE);
  }
  const { detail } = (await response.json().catch(() => null)) ?? {};
  if (typeof detail === "string") throw new ApiError(response.status, detail);
  // The club always gives a reason, so a failure with none comes from a proxy that cannot reach it.
  if (response.status >= 500) throw new ApiError(response.status, UNREACHABLE, true);
  throw new ApiError(response.status, `The server could not do that (error ${response.status}).`);
}
