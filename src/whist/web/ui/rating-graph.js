/** A rating over time, as a line. The screen imports styles/rating-graph.css. */

import { svgElement } from "../art/svg.js";
import { dateOf } from "../words/days.js";
import { el } from "./dom.js";

/** @typedef {{at: string, rating: number, margin?: number}} Point */

const SPARE_POINTS = 30;

/**
 * The points are evenly spaced, so that a break from play leaves no gap. Their margins are drawn as a band.
 * @param {string} name
 * @param {Point[]} points Two or more, oldest first.
 * @param {[label: string, rating: number][]} [marks] Levels to draw across the graph.
 */
export function ratingGraph(name, points, marks) {
  const ratings = points.map(({ rating }) => rating);
  const lines = marks ?? roundMarks(ratings);
  const extremes = points.flatMap(({ rating, margin = 0 }) => [rating - margin, rating + margin]);
  const shown = [...extremes, ...lines.map(([, rating]) => rating)];
  const [low, high] = [Math.min(...shown) - SPARE_POINTS, Math.max(...shown) + SPARE_POINTS];
  /** @type {(rating: number) => number} As a percentage, from the top. */
  const down = (rating) => (100 * (high - rating)) / (high - low);
  /** @type {(margins: number) => string[]} */
  const edge = (margins) =>
    points.map(
      ({ rating, margin = 0 }, place) =>
        `${(100 * place) / (points.length - 1)},${down(rating + margins * margin)}`,
    );

  const picture = svgElement("svg", { viewBox: "0 0 100 100", preserveAspectRatio: "none" });
  picture.append(
    svgElement("polygon", { points: [...edge(1), ...edge(-1).reverse()].join(" ") }),
    svgElement("polyline", { points: edge(0).join(" ") }),
  );
  const [first, middle, last] = [0, points.length >> 1, points.length - 1].map((place) => points[place]);
  const said = `${name}: ${first.rating} on ${dateOf(first.at)}, and ${last.rating} on ${dateOf(last.at)}`;
  const [from, between, to] = [first, middle, last].map(({ at }) => dateOf(at));
  const dates = [from, between !== from && between !== to && between, to !== from && to];
  return el(
    "div",
    { class: "rating-graph", role: "img", "aria-label": said },
    el(
      "div",
      { class: "rating-plot" },
      lines.map(([label, rating]) => el("span", { style: { top: `${down(rating)}%` } }, label)),
      picture,
    ),
    el(
      "p",
      {},
      dates.map((date) => date && el("span", {}, date)),
    ),
  );
}

/** @type {(ratings: number[]) => [string, number][]} The hundreds just below and above all the ratings. */
function roundMarks(ratings) {
  const ends = [Math.floor(Math.min(...ratings) / 100), Math.floor(Math.max(...ratings) / 100) + 1];
  return ends.map((hundreds) => [String(100 * hundreds), 100 * hundreds]);
}
