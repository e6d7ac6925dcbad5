/** Where each card lies: plain geometry, in the table's own pixels. */

/** @import { Place } from "../places.js" */

/** @typedef {{x: number, y: number, width: number, height: number}} Box `x` and `y` are its centre. */
/** @typedef {Box & {angle: number, z: number}} Pose A card's box, turned by `angle` degrees. */
/** @typedef {{ratio: number, index: number}} Shape Width over height, and the index's share of the width. */

/** @type {{normal: Shape, slim: Shape}} */
export const SHAPES = { normal: { ratio: 5 / 7, index: 0.25 }, slim: { ratio: 4 / 7, index: 0.42 } };

/** The share of its height by which a chosen card rises. */
export const RAISE = 0.16;
/** The share of a card's height that shows above the row in front. */
const ROW_STEP = 0.5;
/** Stacked cards are sized for this many in a row. */
const USUAL_ROW = 8;
/**
 * Each card should show FINGER pixels to tap. Stacked cards may shrink to SHRUNK of their size to allow it.
 */
const FINGER = 44;
const SHRUNK = 0.84;
/** Up to this many cards need no second row. */
const SMALL_HAND = 7;
/** A hand is held in a curve where its cards are at least this many pixels high. */
const CURVED_FROM = 170;
/** The most that a hidden hand opens to either side, in radians. */
const WIDEST_FAN = 0.95;

/** @type {Record<Place, {x: number, y: number}>} The direction from the centre to each player. */
const OUTWARD = {
  bottom: { x: 0, y: 1 },
  left: { x: -1, y: 0 },
  top: { x: 0, y: -1 },
  right: { x: 1, y: 0 },
};

/** Played cards overlap so that every top left index shows, whatever the order of play. */
const IN_TRICK = {
  top: { z: 41, angle: 2 },
  left: { z: 42, angle: -4 },
  right: { z: 44, angle: 4 },
  bottom: { z: 43, angle: -1.5 },
};

/**
 * The player's own cards, each with the size of the part that its neighbours leave showing.
 * @param {string[]} cards In the order shown.
 * @param {string[]} dealt The whole hand, in that order.
 * @param {Box} box
 * @param {Shape} shape
 * @param {boolean} stacked
 * @returns {(Pose & {showing: {width: number, height: number}})[]}
 */
export function ownHand(cards, dealt, box, shape, stacked) {
  const curved = !stacked && box.height >= CURVED_FROM && box.width > 4 * box.height;
  const depth = 1 + RAISE + (stacked ? ROW_STEP : 0) + (curved ? 0.12 : 0);
  const widest = box.width / (1 + ((stacked ? USUAL_ROW : 13) - 1) * shape.index);
  const full = Math.min((box.height / depth) * shape.ratio, widest);
  const parting = rowBreak(dealt, 1 + Math.floor((box.width - full * SHRUNK) / FINGER));
  const fitting = box.width - FINGER * (Math.max(parting, dealt.length - parting) - 1);
  const width = stacked && fitting >= full * SHRUNK ? Math.min(full, fitting) : full;
  const height = width / shape.ratio;
  const room = box.width - width * (curved ? 1.3 : 1);
  const behind = cards.filter((card) => dealt.indexOf(card) < parting).length;
  const isTwoRows = stacked && cards.length > SMALL_HAND;
  const rows = isTwoRows ? [behind, cards.length - behind].filter(Boolean) : [cards.length];
  const step = Math.min(room / Math.max(1, Math.max(...rows) - 1), width * (curved ? 0.62 : 0.8));
  const lowest = box.y + box.height / 2 - height * (curved ? 0.62 : 0.5);
  const middle = lowest - (stacked ? (height * ROW_STEP) / 2 : 0);
  return rows.flatMap((length, row) =>
    arc(length, step, curved ? 0.75 : 0).map(({ along, drop, angle }, index) => ({
      x: box.x + along,
      y: middle + (row - (rows.length - 1) / 2) * height * ROW_STEP + drop,
      width,
      height,
      angle,
      z: 20 + row * rows[0] + index,
      showing: {
        width: index === length - 1 ? width : step,
        height: row === rows.length - 1 ? height : height * ROW_STEP,
      },
    })),
  );
}

/**
 * Another player's face-down cards, fanned behind their portrait as widely as the box allows.
 * @type {(count: number, box: Box, shape: Shape) => Pose[]}
 */
export function hiddenHand(count, box, shape) {
  const [height, reach] = [box.height * 0.62, box.height * 0.88];
  const width = height * shape.ratio;
  const opening = Math.min(WIDEST_FAN, Math.asin(Math.min(1, (box.width - width * 0.85) / 2 / reach)));
  const pivot = box.y - box.height / 2 + reach;
  return Array.from({ length: count }, (_, index) => {
    const turn = (opening * (index - (count - 1) / 2)) / 6;
    return {
      x: box.x + (reach - height / 2) * Math.sin(turn),
      y: pivot - (reach - height / 2) * Math.cos(turn),
      width,
      height,
      angle: (turn * 180) / Math.PI,
      z: 1 + index,
    };
  });
}

/**
 * The card that a player has put into the trick; with no place, the middle of the table.
 * @type {(place: Place | null, box: Box, shape: Shape, tallest: number) => Pose}
 */
export function inTrick(place, box, shape, tallest) {
  const height = Math.min(tallest, box.height / 1.72, box.width / 2.9 / shape.ratio);
  const width = height * shape.ratio;
  if (!place) return { x: box.x, y: box.y - height * 0.15, width, height, angle: 0, z: 40 };
  const across = Math.min(width * 1.12, (box.width - width * 1.14) / 2);
  const down = Math.min(height * 0.53, (box.height - height * 1.04) / 2);
  const out = OUTWARD[place];
  return { x: box.x + out.x * across, y: box.y + out.y * down, width, height, ...IN_TRICK[place] };
}

/** @type {(pose: Pose, scale: number) => Pose} */
export function scaled(pose, scale) {
  return { ...pose, width: pose.width * scale, height: pose.height * scale };
}

/**
 * Cards `step` apart, each turned `turn` degrees more than the last.
 * @type {(count: number, step: number, turn: number) => {along: number, drop: number, angle: number}[]}
 */
function arc(count, step, turn) {
  return Array.from({ length: count }, (_, index) => {
    const offset = index - (count - 1) / 2;
    const angle = offset * turn;
    return { along: offset * step, drop: offset * step * Math.tan((angle * Math.PI) / 360), angle };
  });
}

/**
 * The index at which a stacked hand splits into two rows, between suits if that fits. It depends only on the
 * hand as dealt, so that no card changes row.
 * @type {(dealt: string[], longest: number) => number}
 */
function rowBreak(dealt, longest) {
  const half = dealt.length / 2;
  const [parting = Math.floor(half)] = [...dealt.keys()]
    .filter((index) => index > 0 && dealt[index][0] !== dealt[index - 1][0])
    .filter((index) => Math.max(index, dealt.length - index) <= Math.max(longest, Math.ceil(half)))
    .sort((a, b) => Math.abs(a - half) - Math.abs(b - half));
  return parting;
}
