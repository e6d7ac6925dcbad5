/** Calls to routes, each checked against the server's OpenAPI description. */

import { withProgressBar } from "./delay.js";
import { transport } from "./transport.js";

/** @import { paths } from "./openapi.js" */

/** @typedef {"get" | "post" | "put" | "delete"} Method */

/**
 * The routes that accept the method `M`.
 * @template {Method} M
 * @typedef {{[R in keyof paths]: paths[R][M] extends {responses: unknown} ? R : never}[keyof paths]} Route
 */

/**
 * `T` with no optional fields. OpenAPI marks a field with a default as optional, but the server always sends
 * it.
 * @template T
 * @typedef {T extends object ? {[Key in keyof T]-?: DeepRequired<T[Key]>} : T} DeepRequired
 */

/**
 * @template {Method} M
 * @template {keyof paths} R
 * @typedef {paths[R][M] extends {responses: {200: {content: {"application/json": infer T}}}} ? DeepRequired<T> :
 *   null} Answer
 */

/**
 * @template {Method} M
 * @template {keyof paths} R
 * @typedef {paths[R][M] extends {requestBody?: never} ? never
 *   : paths[R][M] extends {requestBody?: {content: {"application/json": infer T}}} ? T : Blob} Body
 */

/**
 * @template {Method} M
 * @template {keyof paths} R
 * @typedef {paths[R][M] extends {parameters: infer P} ? Omit<P, "header" | "cookie"> : never} Parameters
 */

/**
 * @template {Method} M
 * @template {Route<M>} R
 * @param {M} method
 * @param {R} route
 * @param {Parameters<M, R> & {body?: Body<M, R>}} [parts]
 * @returns {Promise<Answer<M, R>>}
 */
export function call(method, route, parts) {
  const answer = transport.request(method.toUpperCase(), buildPath(route, parts), parts?.body);
  return /** @type {Promise<Answer<M, R>>} */ (withProgressBar(answer));
}

/**
 * @template {Route<"get">} R
 * @param {R} route
 * @param {Parameters<"get", R>} [parts]
 */
export const file = (route, parts) => withProgressBar(transport.download(buildPath(route, parts)));

/** @type {(route: string, parts?: {path?: Record<string, unknown>, query?: object}) => string} */
function buildPath(route, { path = {}, query = {} } = {}) {
  const given = Object.entries(query).filter(([, value]) => value !== undefined && value !== null);
  const filled = route.replace(/{(\w+)}/g, (_, name) => encodeURIComponent(String(path[name])));
  return given.length ? `${filled}?${new URLSearchParams(given)}` : filled;
}
