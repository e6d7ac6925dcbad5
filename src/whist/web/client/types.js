/** Names for the parts of the club's answers. Cards are suit then rank: "SA", "HT". */

/** @import { Answer, Body } from "./routes.js" */

/**
 * All that one seat may know. `seat` is null for a visitor, and `dealer` while the table is waiting.
 * @typedef {Answer<"get", "/api/games/{game_id}">} View
 * @typedef {NonNullable<View["seat"]>} Seat
 * @typedef {NonNullable<View["winner"]>} Side
 * @typedef {NonNullable<View["trump"]>} Suit
 * @typedef {View["level"]} Level
 * @typedef {View["score"]} BySide
 * @typedef {View["seats"][Seat]} Occupant
 * @typedef {NonNullable<View["result"]>} HandResult
 * @typedef {Answer<"get", "/api/games/current">["waiting"][number] & Whereabouts} Waiting
 * @typedef {{at_club?: boolean, needs_server?: boolean}} Whereabouts Added when the device has games too.
 */

/**
 * @typedef {Answer<"get", "/api/competitions/{drive_id}">} Drive
 * @typedef {Answer<"get", "/api/competitions/{drive_id}/sheet">} DriveSheet
 * @typedef {Drive["standings"][number]} DriveStanding
 * @typedef {Answer<"get", "/api/competitions/{drive_id}/tricks">["scores"][number]} EnteredScore
 * @typedef {Answer<"post", "/api/competitions/{drive_id}/names/preview">} NameList
 * @typedef {Answer<"get", "/api/circles/{circle_id}">} Circle
 * @typedef {Body<"post", "/api/competitions">} DrivePlan
 * @typedef {Answer<"get", "/api/competitions">["drives"][number]} ListedDrive
 * @typedef {Answer<"get", "/api/games/{game_id}/invitation">} Invitation
 */

/**
 * @typedef {Answer<"get", "/api/history">["games"][number]} PastGame
 * @typedef {Answer<"get", "/api/games/{game_id}/hands/{number}">} PastHand
 * @typedef {PastHand["hand"]} Hand
 * @typedef {Answer<"get", "/api/links/{token}">} SharedDeal
 * @typedef {Answer<"post", "/api/imports">} Imported
 */

/**
 * A `play` in a review is a card's place in the hand, from 0.
 * @typedef {Answer<"post", "/api/reviews">} Review
 * @typedef {Review["choices"][number]} Choice
 * @typedef {Choice["headline"][number]} Piece A run of the coach's words, which may be a card or a term.
 * @typedef {Answer<"post", "/api/games/{game_id}/hint">} Hint
 * @typedef {Hint["advice"]} Advice
 * @typedef {Answer<"post", "/api/positions">} AssessedPosition
 * @typedef {Answer<"post", "/api/positions/check">} CheckedPosition
 * @typedef {Answer<"post", "/api/reviews/reading">["hands"][number]} HiddenHand
 */

/**
 * @typedef {Answer<"get", "/api/daily">} Today
 * @typedef {Today["calendar"][string]} Mark
 * @typedef {Answer<"get", "/api/daily/{day}">} DailyGames
 * @typedef {NonNullable<DailyGames["first"]>} DailyGame
 * @typedef {DailyGame["hands"][number]} DailyHand
 * @typedef {NonNullable<DailyGame["placing"]>} Placing
 * @typedef {Placing["result"]} Result
 * @typedef {Placing["yardsticks"][number]} Rival
 * @typedef {Answer<"get", "/api/leaderboards/daily">} Board
 */

/**
 * @typedef {Answer<"get", "/api/me">} Me
 * @typedef {Answer<"get", "/api/me/profile">} Profile
 * @typedef {Answer<"get", "/api/browser">} BrowserState
 * @typedef {Answer<"post", "/api/transfers/owner">} OwnerSignIn
 * @typedef {Answer<"get", "/api/statistics">["all_time"]} Period
 * @typedef {Period["totals"][string]} Totals
 * @typedef {Period["luck"][string]} Luck
 * @typedef {Answer<"get", "/api/rating">} Rating
 */

/**
 * @typedef {Answer<"get", "/api/learning">} Learning
 * @typedef {Learning["lessons"][number]} Lesson
 * @typedef {Answer<"post", "/api/lessons/{lesson}/steps">} LessonStep
 * @typedef {Answer<"get", "/api/puzzles/{puzzle}">} Puzzle
 * @typedef {Answer<"post", "/api/puzzles/{puzzle}/answer">} Marking
 */

export {};
