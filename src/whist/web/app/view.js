/** The types of what the server says about a game. Cards are suit then rank: "SA", "HT". */

/**
 * @typedef {"N" | "E" | "S" | "W"} Seat
 * @typedef {"NS" | "EW"} Side
 * @typedef {"S" | "H" | "D" | "C"} Suit
 * @typedef {"easy" | "medium" | "hard"} Level
 * @typedef {Record<Side, number>} BySide
 */

/**
 * @typedef {object} Rules
 * @property {number} target
 * @property {"off" | "capped" | "traditional"} honours
 * @property {"last_card" | "alternate" | "alternate_no_trumps" | "off"} trumps
 */

/**
 * @typedef {object} Occupant
 * @property {"person" | "cpu" | "empty"} kind
 * @property {string | null} name
 * @property {Level | null} level
 * @property {boolean} present
 * @property {boolean} ready For the next hand.
 * @property {boolean} stand_in A CPU player is playing for them.
 */

/**
 * @typedef {object} HandResult
 * @property {BySide} tricks
 * @property {BySide} trick_points
 * @property {BySide} honours_held
 * @property {BySide} honour_points
 * @property {BySide} before
 * @property {BySide} after
 * @property {Record<Seat, string[]>} deal
 */

/**
 * @typedef {object} Rubber
 * @property {{winner: Side, score: BySide, value: number}[]} games
 * @property {Side | null} winner
 * @property {number | null} points
 */

/**
 * All that one seat may know. `seat` is null for a visitor, and `dealer` while the table is waiting.
 * @typedef {object} View
 * @property {string} id
 * @property {number} version
 * @property {"solo" | "daily" | "friends" | "practice"} mode
 * @property {"waiting" | "playing" | "hand_over" | "game_over"} status
 * @property {Seat | null} seat
 * @property {Seat | null} dealer
 * @property {Suit | null} trump
 * @property {string | null} turned
 * @property {string[]} hand
 * @property {string[]} plays Every card of this hand, in order.
 * @property {Seat | null} turn
 * @property {string[]} legal
 * @property {BySide} score
 * @property {number} target
 * @property {Rules["honours"]} honours
 * @property {Rules} rules
 * @property {Level} level
 * @property {Level} partner_level
 * @property {number} hand_number In this game.
 * @property {number} deal_number At this table, across games.
 * @property {{leader: Seat, cards: string[], winner: Seat}[]} tricks The finished ones.
 * @property {{leader: Seat, cards: string[]} | null} trick
 * @property {Record<Seat, number>} tricks_won
 * @property {boolean} can_claim
 * @property {{seat: Seat, after: number} | null} claim
 * @property {HandResult | null} result
 * @property {Side | null} winner
 * @property {Record<Seat, Occupant>} seats
 * @property {Seat | null} host
 * @property {string | null} code
 * @property {{seconds: number, seats: Seat[], reason: "away" | "slow" | "next_hand"} | null} countdown
 * @property {Rubber | null} rubber
 * @property {boolean} can_help
 * @property {boolean} can_undo
 * @property {boolean} assisted
 * @property {{trumps_out: string[], voids: Record<Seat, Suit[]>} | null} aid
 * @property {{day: string, ranked: boolean} | null} daily
 */

export {};
