/** Where things go on a face. Both designs share it; x = 0 is the middle of the card. */

import { clip, define, doubleEnded, group, moved, SIZES, use } from "./svg.js";

/**
 * What a design draws. It also defines `NAME-rank-RANK` (56 high, hanging from the origin),
 * `NAME-court-CARD` (double-ended, for a normal card) and `NAME-portrait-CARD` (upright, for a slim one).
 * @typedef {object} Artist
 * @property {string} name
 * @property {Record<string, string>} pips Each suit's path, 100 high and centred on the origin.
 * @property {(suit: string) => string} ace The ace's device, centred on the origin.
 */

const SUITS = [..."SHDC"];
const RANKS = [..."23456789TJQKA"];

/** The field of a court card, cut away at two corners for the indices. */
export const COURT_FRAME =
  "M-64 13H100Q107 13 107 20V223Q107 230 100 230H83Q71 230 71 242V330Q71 337 64 337" +
  "H-100Q-107 337-107 330V127Q-107 120-100 120H-83Q-71 120-71 108V20Q-71 13-64 13Z";

const SLIM_FIELD = "M-94 6H94V333Q94 344 83 344H-83Q-94 344-94 333Z";

/** @type {(y: number) => [number, number][]} */
const pair = (y) => [
  [-45, y],
  [45, y],
];

/** @type {Record<string, [number, number][]>} Pips as offsets from the centre of the card. */
const PIPS = {
  2: [
    [0, -108],
    [0, 108],
  ],
  3: [
    [0, -108],
    [0, 0],
    [0, 108],
  ],
  4: [-108, 108].flatMap(pair),
  5: [...[-108, 108].flatMap(pair), [0, 0]],
  6: [-108, 0, 108].flatMap(pair),
  7: [...[-108, 0, 108].flatMap(pair), [0, -54]],
  8: [...[-108, 0, 108].flatMap(pair), [0, -54], [0, 54]],
  9: [...[-108, -36, 36, 108].flatMap(pair), [0, 0]],
  T: [...[-108, -36, 36, 108].flatMap(pair), [0, -72], [0, 72]],
};

/**
 * Define all 52 faces in both shapes, as `NAME-normal-CARD` and `NAME-slim-CARD`,
 * with the pips as `NAME-pip-SUIT`.
 * @param {Artist} artist
 */
export function defineFaces(artist) {
  const faces = SUITS.flatMap((suit) =>
    RANKS.flatMap((rank) => [
      face(`${artist.name}-normal-${suit}${rank}`, SIZES.normal, normal(artist, suit, rank)),
      face(`${artist.name}-slim-${suit}${rank}`, SIZES.slim, slim(artist, suit, rank)),
    ]),
  );
  return [
    clip(`${artist.name}-field`, SLIM_FIELD),
    ...SUITS.map((suit) => `<path id="${artist.name}-pip-${suit}" d="${artist.pips[suit]}"/>`),
    ...faces,
  ].join("");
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
function normal({ name, ace }, suit, rank) {
  const pip = `${name}-pip-${suit}`;
  const indices = doubleEnded(use(`${name}-rank-${rank}`, -96, 14, 0.9), use(pip, -96, 90, 0.38));
  if (rank === "A") return moved("translate(0 175)", ace(suit)) + indices;
  const spots = PIPS[rank];
  if (!spots) return use(`${name}-court-${suit}${rank}`) + indices;
  return spots.map(([x, y]) => use(pip, x, 175 + y, 0.5, y > 0 ? 180 : 0)).join("") + indices;
}

/**
 * A slim card is read at a glance on a phone: its index fills the top left, 40% each way, and
 * one large device stands in for the pips.
 * @type {(artist: Artist, suit: string, rank: string) => string}
 */
function slim({ name, ace }, suit, rank) {
  const pip = `${name}-pip-${suit}`;
  const index =
    moved("translate(-59 9) scale(1.36 1.18)", use(`${name}-rank-${rank}`)) + use(pip, -59, 109, 0.56);
  if (rank === "A") return moved("translate(0 240) scale(.84)", ace(suit)) + index;
  if (rank in PIPS) return use(pip, 0, 248, 1.36) + index;
  return group(`clip-path="url(#${name}-field)"`, use(`${name}-portrait-${suit}${rank}`)) + index;
}
