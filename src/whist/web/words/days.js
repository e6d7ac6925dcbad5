/**
 * Dates. A day such as "2026-12-25" comes from the server, and is formatted without the browser's time zone.
 */

const DAY_MS = 24 * 60 * 60 * 1000;

/** @type {(day: string, days: number) => string} */
export const addDays = (day, days) => new Date(Date.parse(day) + days * DAY_MS).toISOString().slice(0, 10);

/** @type {(day: string) => number} From 0 for Monday. */
export const weekday = (day) => (new Date(day).getUTCDay() + 6) % 7;

/** @type {(day: string, parts: Intl.DateTimeFormatOptions) => string} */
export const formatDay = (day, parts) =>
  new Date(day).toLocaleDateString(undefined, { ...parts, timeZone: "UTC" });

/** @type {(day: string) => string} Such as "Friday 25 December". */
export const dayName = (day) => formatDay(day, { weekday: "long", day: "numeric", month: "long" });

/** @type {(day: string) => string} Such as "25 Dec". */
export const shortDay = (day) => formatDay(day, { day: "numeric", month: "short" });

/** @type {(moment: string) => string} The date of a timestamp, in the browser's time zone. */
export const dateOf = (moment) => new Date(moment).toLocaleDateString(undefined, { dateStyle: "medium" });

/** @type {(moment: string) => string} */
export const dateAndTimeOf = (moment) =>
  new Date(moment).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
