/** How many tricks the player's side was heading for after each of their cards. */

import { svgElement } from "../../../art/svg.js";
import { el } from "../../../ui/dom.js";

/** @import { Choice } from "../../../client/types.js" */

const [WIDTH, HEIGHT] = [380, 140];
const [LEFT, TOP, BOTTOM] = [22, 10, HEIGHT - 22];
const COLUMN = (WIDTH - LEFT) / 13;

/**
 * @param {Choice[]} choices
 * @param {(choice: Choice) => string} verdictOf
 * @param {number} current The trick to mark, from 0.
 * @param {(trick: number) => void} onPick
 */
export function chart(choices, verdictOf, current, onPick) {
  const played = choices.flatMap((choice) => choice.options.filter(({ card }) => card === choice.card));
  const expected = played.map((option) => option.expected);
  const exact = played.flatMap((option) => option.exact ?? []);
  const low = Math.max(0, Math.floor(Math.min(6, ...expected, ...exact) - 0.5));
  const high = Math.min(13, Math.ceil(Math.max(7, ...expected, ...exact) + 0.5));
  /** @type {(trick: number) => number} */
  const x = (trick) => LEFT + COLUMN * (trick + 0.5);
  /** @type {(tricks: number) => number} */
  const y = (tricks) => BOTTOM - ((tricks - low) / (high - low)) * (BOTTOM - TOP);
  /** @type {(values: number[]) => string} */
  const points = (values) => values.map((value, trick) => `${x(trick)},${y(value)}`).join(" ");

  const words = `Expected tricks after each card: ${expected.map((value) => value.toFixed(1)).join(", ")}.`;
  const label = exact.length ? `${words} With all hands open: ${exact.join(", ")}.` : words;
  const picture = shape("svg", {
    class: "chart",
    viewBox: `0 0 ${WIDTH} ${HEIGHT}`,
    role: "img",
    "aria-label": label,
  });
  for (let tricks = low; tricks <= high; tricks += high - low > 7 ? 2 : 1) {
    picture.append(
      shape("path", { class: "rule", d: `M${LEFT} ${y(tricks)}H${WIDTH}` }),
      shape("text", { x: LEFT / 2 - 2, y: y(tricks) + 4 }, tricks),
    );
  }
  picture.append(
    shape("polyline", { class: "exact", points: points(exact) }),
    shape("polyline", { class: "expected", points: points(expected) }),
    ...choices.map((choice, trick) => marker(verdictOf(choice), x(trick), y(expected[trick]))),
  );
  for (let trick = 0; trick < 13; trick++) {
    const area = { x: x(trick) - COLUMN / 2, y: 0, width: COLUMN, height: HEIGHT, rx: 5 };
    const column = shape("rect", { class: trick === current ? "current" : "", ...area });
    column.addEventListener("click", () => onPick(trick));
    picture.append(shape("text", { x: x(trick), y: HEIGHT - 5 }, trick + 1), column);
  }

  const key = [
    el("span", { class: "key expected" }, "Expected"),
    exact.length > 0 && el("span", { class: "key exact" }, "Hands open"),
    el("span", { class: "key mistake" }, "Mistake"),
    el("span", { class: "key slip" }, "Slip"),
    exact.length > 0 && el("span", { class: "key unlucky" }, "Unlucky"),
  ];
  return el("figure", {}, picture, el("figcaption", { class: "row muted" }, key));
}

/** @type {(verdict: string, x: number, y: number) => SVGElement} They differ in shape as well as colour. */
function marker(verdict, x, y) {
  if (verdict === "mistake") return shape("path", { class: verdict, d: `M${x} ${y + 7}l-7-12h14z` });
  if (verdict === "slip") return shape("path", { class: verdict, d: `M${x} ${y - 6}l6 6l-6 6l-6-6z` });
  return shape("circle", { class: verdict, cx: x, cy: y, r: verdict === "unlucky" ? 5 : 2.5 });
}

/** @type {(tag: keyof SVGElementTagNameMap, attributes: Record<string, string | number>, text?: number) => SVGElement} */
function shape(tag, attributes, text) {
  const element = svgElement(
    tag,
    Object.fromEntries(Object.entries(attributes).map(([name, value]) => [name, `${value}`])),
  );
  element.textContent = `${text ?? ""}`;
  return element;
}
