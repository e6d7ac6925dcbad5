/** Numbers and lists, as the page writes them. */

const ORDINALS = new Intl.PluralRules("en", { type: "ordinal" });
/** @type {Record<string, string>} */
const ENDINGS = { one: "st", two: "nd", few: "rd" };

/** @type {(rank: number) => string} */
export const ordinal = (rank) => `${rank.toLocaleString()}${ENDINGS[ORDINALS.select(rank)] ?? "th"}`;

/** @type {(count: number, noun: string) => string} The noun alone: "trick" or "tricks". */
export const plural = (count, noun) => (count === 1 ? noun : `${noun}s`);

/** @type {(count: number, noun: string) => string} Such as "1 trick" or "2 tricks". */
export const counted = (count, noun) => `${count.toLocaleString()} ${plural(count, noun)}`;

/** @type {(words: string) => string} */
export const capitalised = (words) => words.charAt(0).toUpperCase() + words.slice(1);

/** @type {(names: string[]) => string} Such as "Ann, Bob and Cy". */
export const listed = (names) => new Intl.ListFormat("en-GB").format(names);
