/** Requests to the server that the page came from. */

import { ApiError } from "../errors.js";

const PATIENCE_MS = 20_000;
const UNREACHABLE = "The server cannot be reached. Check your connection and try again.";

/** @type {(path: string) => URL} The page may be served from any folder, and the routes lie beside it. */
export const addressOf = (path) => new URL(`.${path}`, document.baseURI);

/** @type {import("../transport.js").Transport["request"]} */
export function request(method, path, body) {
  /** @type {(response: Response) => Promise<unknown>} */
  const read = async (response) => (response.status === 204 ? null : response.json());
  // An upload takes as long as it takes.
  if (body instanceof Blob) return exchange(path, { method, body }, read);
  const headers = body === undefined ? undefined : { "Content-Type": "application/json" };
  const giveUp = new AbortController();
  const timer = setTimeout(() => giveUp.abort(), PATIENCE_MS);
  const asked = { method, headers, body: JSON.stringify(body), signal: giveUp.signal };
  return exchange(path, asked, read).finally(() => clearTimeout(timer));
}

/** @type {import("../transport.js").Transport["download"]} */
export const download = (path) =>
  exchange(path, {}, async (response) => {
    const name = response.headers.get("Content-Disposition")?.match(/filename="(.+?)"/)?.[1];
    const content = await response.blob();
    return new File([content], name ?? "", { type: content.type });
  });

/** @type {(path: string) => Promise<string | null>} One of the page's own files, as it is served now. */
export const servedText = (path) =>
  exchange(path, { cache: "no-cache" }, (response) => response.text()).catch(() => null);

/**
 * @template Answer
 * @param {string} path
 * @param {RequestInit} asked
 * @param {(response: Response) => Promise<Answer>} read
 */
async function exchange(path, asked, read) {
  let response;
  try {
    response = await fetch(addressOf(path), { cache: "no-store", ...asked });
    if (response.ok) return await read(response);
  } catch {
    throw new ApiError(0, UNREACHABLE);
  }
  const { detail } = (await response.json().catch(() => null)) ?? {};
  const otherwise = `The server could not do that (error ${response.status}).`;
  throw new ApiError(response.status, typeof detail === "string" ? detail : otherwise);
}
