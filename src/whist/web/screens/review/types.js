/** The types of what the server says about a recorded hand. A `play` is a card's place in the hand, from 0. */

/** @import { Level, Seat, Suit } from "../../app/view.js" */

/**
 * @typedef {object} Hand
 * @property {string} deal In PBN notation.
 * @property {Seat} dealer
 * @property {Suit | null} trump
 * @property {string | null} turned
 * @property {string[]} plays
 */

/**
 * A finished hand at one of the player's tables.
 * @typedef {object} PastHand
 * @property {Hand} hand
 * @property {Seat} seat
 * @property {Record<Seat, {name: string | null, level: Level | null}>} players
 * @property {number[]} chosen The plays that the player made in person.
 * @property {number} number At the table.
 * @property {number} hands How many the table has finished.
 * @property {boolean} may_travel Whether it may be linked to or exported yet.
 * @property {string | null} link The token of the link that it was played from.
 */

/**
 * @typedef {object} Option
 * @property {string} card
 * @property {number} expected
 * @property {number} error
 * @property {number | null} exact
 */

/**
 * @typedef {object} Choice
 * @property {number} play
 * @property {string} card
 * @property {Option[]} options Best first.
 * @property {"forced" | "sound" | "unlucky" | "mistake"} verdict
 * @property {number} loss
 * @property {number | null} exact_loss
 * @property {string} comment
 */

/**
 * @typedef {object} Review
 * @property {Record<Seat, string[]>} dealt
 * @property {{leader: Seat, cards: string[], winner: Seat | null}[]} tricks
 * @property {Choice[]} choices As many as have been valued.
 * @property {number[]} costliest Plays, dearest first.
 * @property {number} done
 * @property {number} steps
 * @property {string | null} note
 */

export {};
