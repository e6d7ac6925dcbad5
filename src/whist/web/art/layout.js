/** Where things go on a face. Both designs share it; x = 0 is the middle of the card. */

import { clip, doubleEnded, group, moved, SIZES, stamp } from "./svg.js";

/**
 * What a design draws.
 * @typedef {object} CardDesign
 * @property {string} shared The patterns and clips to which its faces refer.
 * @property {Record<string, string>} pips Each suit's path, 100 high and centred on the origin.
 * @property {(rank: string) => string} rankMark 56 high, hanging from the origin.
 * @property {(suit: string) => string} ace The ace's device, centred on the origin.
 * @property {(card: string) => string} court A double-ended figure, for a normal card.
 * @property {(card: string) => string} portrait The same figure upright, for a slim card.
 */

/** The field of a court card, cut away at two corners for the indices. */
export const COURT_FRAME =
  "M-64 13H100Q107 13 107 20V223Q107 230 100 230H83Q71 230 71 242V330Q71 337 64 337" +
  "H-100Q-107 337-107 330V127Q-107 120-100 120H-83Q-71 120-71 108V20Q-71 13-64 13Z";

/** Keeps a portrait off the edge of a slim card. */
export const SLIM_CLIP = clip("slim-field", "M-94 6H94V333Q94 344 83 344H-83Q-94 344-94 333Z");

/** @type {(y: number) => [number, number][]} */
const pair = (y) => [
  [-43, y],
  [43, y],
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

/** @type {(artist: CardDesign, card: string, shape: keyof typeof SIZES) => string} */
export function drawFace(artist, card, shape) {
  const { width, height } = SIZES[shape];
  const paper = `<rect x="1" y="1" width="${width - 2}" height="${height - 2}" rx="16"
    fill="#fffefa" stroke="#96938a" stroke-width="2"/>`;
  const drawing = (shape === "slim" ? slim : normal)(artist, card.charAt(0), card.charAt(1));
  return paper + group(`transform="translate(${width / 2})" fill="currentColor"`, drawing);
}

/**
 * The index stays within the left 22% and the top third, which is all that a fanned card shows.
 * @type {(artist: CardDesign, suit: string, rank: string) => string}
 */
function normal({ pips, rankMark, ace, court }, suit, rank) {
  const pip = pips[suit];
  const indices = doubleEnded(
    moved("translate(-96 14) scale(.9)", rankMark(rank)),
    stamp(pip, -96, 90, 0.38),
  );
  if (rank === "A") return moved("translate(0 175)", ace(suit)) + indices;
  const spots = PIPS[rank];
  if (!spots) return court(suit + rank) + doubleEnded(stamp(pip, 87, 35, 0.28)) + indices;
  const size = spots.length > 8 ? 0.5 : 0.57;
  return spots.map(([x, y]) => stamp(pip, x, 175 + y, size, y > 0 ? 180 : 0)).join("") + indices;
}

/**
 * A slim card is read at a glance on a phone: its index fills the top left, 40% each way, and
 * one large device stands in for the pips.
 * @type {(artist: CardDesign, suit: string, rank: string) => string}
 */
function slim({ pips, rankMark, ace, portrait }, suit, rank) {
  const pip = pips[suit];
  const index = moved("translate(-59 9) scale(1.36 1.18)", rankMark(rank)) + stamp(pip, -59, 109, 0.56);
  if (rank === "A") return moved("translate(0 240) scale(.84)", ace(suit)) + index;
  if (rank in PIPS) return stamp(pip, 0, 248, 1.36) + index;
  return group('clip-path="url(#slim-field)"', portrait(suit + rank)) + index;
}
