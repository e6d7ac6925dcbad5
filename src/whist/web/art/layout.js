/** Where things go on a face. Both designs share it; x = 0 is the middle of the card. */

import { define, doubleEnded, group, moved, SIZES, use } from "./svg.js";

/**
 * What a design draws. It also defines `NAME-pip-SUIT` (100 high, centred on the origin) and
 * `NAME-rank-RANK` (56 high, hanging from the origin).
 * @typedef {object} Artist
 * @property {string} name
 * @property {(suit: string) => string} ace The ace's device, centred on the origin.
 * @property {(card: string) => string} court A double-ended figure for a normal card.
 * @property {(card: string) => string} portrait The same figure, upright, for a slim card.
 */

export const SUITS = [..."SHDC"];
const RANKS = [..."23456789TJQKA"];

/** @type {(y: number) => [number, number][]} */
const pair = (y) => [
  [-43, y],
  [43, y],
];

/** @type {Record<string, [number, number][]>} Pips as offsets from the centre of the card. */
const PIPS = {
  2: [[0, -108], [0, 108]],
  3: [[0, -108], [0, 0], [0, 108]],
  4: [-108, 108].flatMap(pair),
  5: [...[-108, 108].flatMap(pair), [0, 0]],
  6: [-108, 0, 108].flatMap(pair),
  7: [...[-108, 0, 108].flatMap(pair), [0, -54]],
  8: [...[-108, 0, 108].flatMap(pair), [0, -54], [0, 54]],
  9: [...[-108, -36, 36, 108].flatMap(pair), [0, 0]],
  T: [...[-108, -36, 36, 108].flatMap(pair), [0, -72], [0, 72]],
};

/**
 * Define all 52 faces in both shapes, as `NAME-normal-CARD` and `NAME-slim-CARD`.
 * @param {Artist} artist
 */
export function defineFaces(artist) {
  const faces = SUITS.flatMap((suit) =>
    RANKS.flatMap((rank) => [
      face(`${artist.name}-normal-${suit}${rank}`, SIZES.normal, normal(artist, suit, rank)),
      face(`${artist.name}-slim-${suit}${rank}`, SIZES.slim, slim(artist, suit, rank)),
    ]),
  );
  return faces.join("");
}

/** @type {(id: string, size: {width: number, height: number}, drawing: string) => string} */
function face(id, { width, height }, drawing) {
  const paper = `<rect x=".75" y=".75" width="${width - 1.5}" height="${height - 1.5}" rx="16"
    fill="#fffefa" stroke="#a9a69c" stroke-width="1.5"/>`;
  return define(id, paper, group(`transform="translate(${width / 2})" fill="currentColor"`, drawing));
}

/**
 * The index stays within the left 22% and the top third, which is all that a fanned card shows.
 * @type {(artist: Artist, suit: string, rank: string) => string}
 */
function normal({ name, ace, court }, suit, rank) {
  const pip = `${name}-pip-${suit}`;
  const indices = doubleEnded(use(`${name}-rank-${rank}`, -96, 14, 0.9), use(pip, -96, 91, 0.4));
  if (rank === "A") return moved("translate(0 175)", ace(suit)) + indices;
  const spots = PIPS[rank];
  if (!spots) return court(suit + rank) + indices;
  return spots.map(([x, y]) => use(pip, x, 175 + y, 0.54, y > 0 ? 180 : 0)).join("") + indices;
}

/**
 * A slim card is read at a glance on a phone: its index fills the left 40% of the top third, and
 * one large device stands in for the pips.
 * @type {(artist: Artist, suit: string, rank: string) => string}
 */
function slim({ name, ace, portrait }, suit, rank) {
  const pip = `${name}-pip-${suit}`;
  const index =
    moved("translate(-59 9) scale(1.36 1.08)", use(`${name}-rank-${rank}`)) +
    use(pip, -59, 95, 0.44);
  if (rank === "A") return moved("translate(0 232) scale(.95)", ace(suit)) + index;
  return (rank in PIPS ? use(pip, 0, 238, 1.5) : portrait(suit + rank)) + index;
}
