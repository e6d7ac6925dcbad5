/** Geometry for ornament. A curve is path data of the form "M x y C …", absolute and cubic. */

/** @typedef {[x: number, y: number]} Point */

/** @type {(curve: string) => Point[]} */
export function pointsOf(curve) {
  const numbers = (curve.match(/-?\d*\.?\d+/g) ?? []).map(Number);
  return numbers.flatMap((x, i) => (i % 2 ? [] : [[x, numbers[i + 1] ?? 0]]));
}

/** @type {(points: Point[]) => string} The curve without its leading "M". */
export const traced = (points) => `${points[0]}C${points.slice(1).join(" ")}`;

/** @type {(value: number) => number} */
const rounded = (value) => Math.round(value * 100) / 100;

/** @type {(from: Point[], to: Point[], share: number) => Point[]} */
export const between = (from, to, share) =>
  to.map(([toX, toY], i) => {
    const [x, y] = from[i] ?? [toX, toY];
    return [rounded(x + (toX - x) * share), rounded(y + (toY - y) * share)];
  });

/** @type {(controls: Point[], t: number) => Point} De Casteljau's construction. */
const pointAt = (controls, t) =>
  controls.length > 1 ? pointAt(between(controls, controls.slice(1), t), t) : (controls[0] ?? [0, 0]);

/** @type {(curve: string) => string} The same curve, running on a little past each end. */
export function overshot(curve) {
  const points = pointsOf(curve);
  /** @type {(ends: Point[]) => Point[]} */
  const beyond = ([[x, y] = [0, 0], [nextX, nextY] = [0, 0]]) =>
    between([[x, y]], [[nextX, nextY]], -1 / Math.hypot(nextX - x, nextY - y));
  return `M${beyond(points)}L${traced(points)}L${beyond([...points].reverse())}`;
}

const STEPS = 120;

/**
 * Evenly spaced places along a curve of one segment, each with the curve's direction there.
 * @type {(curve: string, gap: number) => {x: number, y: number, angle: number}[]}
 */
export function stations(curve, gap) {
  const controls = pointsOf(curve);
  const found = [];
  let [lastX, lastY] = pointAt(controls, 0);
  let travelled = gap / 2;
  for (let step = 1; step <= STEPS; step++) {
    const [x, y] = pointAt(controls, step / STEPS);
    travelled += Math.hypot(x - lastX, y - lastY);
    if (travelled >= gap) {
      found.push({ x, y, angle: Math.round((Math.atan2(y - lastY, x - lastX) * 180) / Math.PI) });
      travelled -= gap;
    }
    [lastX, lastY] = [x, y];
  }
  return found;
}
