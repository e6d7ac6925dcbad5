/** What the Daily's routes return. */

/** @import { Level } from "../../app/view.js" */

/**
 * @typedef {"won" | "lost" | "begun" | "unranked"} Mark
 *
 * @typedef {object} Today
 * @property {string} day
 * @property {number} seconds_left
 * @property {string} zone
 * @property {string} first_day
 * @property {number} streak
 * @property {number} best_streak
 * @property {Record<string, Mark>} calendar
 *
 * @typedef {{points_for: number, points_against: number, hands: number, tricks: number}} Result
 * @typedef {{number: number, tricks: number, par: number | null, spread: number[]}} DailyHand
 * @typedef {{level: Level, result: Result, outcome: "ahead" | "level" | "behind"}} Rival
 * @typedef {{result: Result, rank: number, listed: boolean, players: number, yardsticks: Rival[]}} Placing
 * @typedef {{id: string, ranked: boolean, hands: DailyHand[], placing: Placing | null}} DailyGame
 * @typedef {{day: string, first: DailyGame | null, replay: DailyGame | null}} DailyGames
 */

export {};
