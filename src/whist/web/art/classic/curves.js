/** Geometry for ornament. A curve is path data of the form "M x y C …", absolute and cubic. */

/** @typedef {[x: number, y: number]} Point */

/** @type {(d: string) => number[]} */
const numbersIn = (d) => (d.match(/-?\d*\.?\d+/g) ?? []).map(Number);

/** @type {(curve: string) => Point[]} */
export const pointsOf = (curve) =>
  numbersIn(curve).flatMap((x, i, numbers) => (i % 2 ? [] : [[x, numbers[i + 1]]]));

/** @type {(points: Point[]) => string} The curve without its leading "M". */
export const curveData = (points) => `${points[0]}C${points.slice(1).join(" ")}`;

/** @type {(value: number) => number} */
const rounded = (value) => Math.round(value * 100) / 100;

/** @type {(from: Point[], to: Point[], share: number) => Point[]} */
export const between = (from, to, share) =>
  to.map(([toX, toY], i) => {
    const [x, y] = from[i];
    return [rounded(x + (toX - x) * share), rounded(y + (toY - y) * share)];
  });

/**
 * Path data for a motif, scaled, turned by an angle in radians, and moved. Many motifs in one path
 * cost a browser far less than an element each. The motif may use the commands M, L, Q, C, A and Z.
 * @type {(motif: string, x: number, y: number, scale: number, angle: number) => string}
 */
export function placed(motif, x, y, scale, angle) {
  const [cos, sin] = [Math.cos(angle) * scale, Math.sin(angle) * scale];
  /** @type {(point: Point) => string} */
  const move = ([u, v]) => `${rounded(x + u * cos - v * sin)} ${rounded(y + u * sin + v * cos)}`;
  return motif.replace(/([A-Z])([^A-Z]+)/g, (_, command, values) => {
    if (command !== "A") return command + pointsOf(values).map(move).join(" ");
    const [radius, , , large, sweep, u, v] = numbersIn(values);
    return `A${radius * scale} ${radius * scale} 0 ${large} ${sweep} ${move([u, v])}`;
  });
}

const STEPS = 24;

/**
 * Evenly spaced places along a curve of one segment, each with the curve's direction there.
 * @type {(curve: string, gap: number) => {x: number, y: number, angle: number}[]}
 */
export function pointsAlong(curve, gap) {
  const [x0, y0, x1, y1, x2, y2, x3, y3] = numbersIn(curve);
  const found = [];
  let [x, y, ahead] = [x0, y0, gap / 2];
  for (let step = 1; step <= STEPS; step++) {
    const [t, s] = [step / STEPS, 1 - step / STEPS];
    const dx = s ** 3 * x0 + 3 * s * t * (s * x1 + t * x2) + t ** 3 * x3 - x;
    const dy = s ** 3 * y0 + 3 * s * t * (s * y1 + t * y2) + t ** 3 * y3 - y;
    const length = Math.hypot(dx, dy);
    for (; ahead < length; ahead += gap) {
      found.push({ x: x + (dx * ahead) / length, y: y + (dy * ahead) / length, angle: Math.atan2(dy, dx) });
    }
    [x, y, ahead] = [x + dx, y + dy, ahead - length];
  }
  return found;
}

/** @type {(curve: string) => string} The same curve, running on a little past each end. */
export function extended(curve) {
  const points = pointsOf(curve);
  /** @type {(ends: Point[]) => Point[]} */
  const beyond = ([[x, y], [nextX, nextY]]) =>
    between([[x, y]], [[nextX, nextY]], -1 / Math.hypot(nextX - x, nextY - y));
  return `M${beyond(points)}L${curveData(points)}L${beyond([...points].reverse())}`;
}
