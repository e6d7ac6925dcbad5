/** Every request that the page makes. Each call fails with an `ApiError`. */

import { call, file } from "./routes.js";
import { listen } from "./server/socket.js";
import { transport } from "./transport.js";

/** @import { Body } from "./routes.js" */
/** @import { SocketWatcher } from "./server/socket.js" */
/** @import { Watcher } from "./transport.js" */
/** @import { Circle, Drive, Hand, Level, Seat } from "./types.js" */

/** @param {string} game_id */
function game(game_id) {
  const path = { game_id };
  return {
    view: () => call("get", "/api/games/{game_id}", { path }),
    /** Get the view without rejoining a table that the player has left. */
    peek: () => call("get", "/api/games/{game_id}", { path, query: { quiet: true } }),
    /** @param {number} version @param {string} card */
    play: (version, card) => call("post", "/api/games/{game_id}/plays", { path, body: { version, card } }),
    /** @param {"claim" | "undo" | "next-hand" | "rematch"} move @param {number} version */
    move: (move, version) => call("post", `/api/games/{game_id}/${move}`, { path, body: { version } }),
    /** @param {number} version */
    hint: (version) => call("post", "/api/games/{game_id}/hint", { path, body: { version } }),
    /** @param {number} version @param {string} card */
    whyNot: (version, card) =>
      call("post", "/api/games/{game_id}/why-not", { path, body: { version, card } }),
    /** @param {number} version */
    reading: (version) => call("post", "/api/games/{game_id}/reading", { path, body: { version } }),
    /** @param {Seat} seat */
    join: (seat) => call("post", "/api/games/{game_id}/join", { path, body: { seat } }),
    /** @param {Body<"put", "/api/games/{game_id}/setup">} body */
    setUp: (body) => call("put", "/api/games/{game_id}/setup", { path, body }),
    start: () => call("post", "/api/games/{game_id}/start", { path }),
    leave: () => call("post", "/api/games/{game_id}/leave", { path }),
    /** @param {boolean} wants_seat */
    watch: (wants_seat) => call("post", "/api/games/{game_id}/watch", { path, body: { wants_seat } }),
    /** @param {Seat} seat @param {number | null} watcher */
    giveSeat: (seat, watcher) =>
      call("post", "/api/games/{game_id}/seats", { path, body: { seat, watcher } }),
    hold: () => call("post", "/api/games/{game_id}/hold", { path }),
    /** @param {Seat} seat @param {Seat} to */
    swap: (seat, to) => call("post", "/api/games/{game_id}/swap", { path, body: { seat, to } }),
    /** @param {Body<"post", "/api/games/{game_id}/remove">} body */
    remove: (body) => call("post", "/api/games/{game_id}/remove", { path, body }),
    /** @param {Body<"post", "/api/games/{game_id}/say">["phrase"]} phrase */
    say: (phrase) => call("post", "/api/games/{game_id}/say", { path, body: { phrase } }),
    admission: () => call("get", "/api/games/{game_id}/admission", { path }),
    invitation: () => call("get", "/api/games/{game_id}/invitation", { path }),
  };
}

/** @param {string} drive_id */
function drive(drive_id) {
  const path = { drive_id };
  return {
    /** @param {boolean} quiet Do not mark the caller as present. The big screen uses it. */
    view: (quiet) => call("get", "/api/competitions/{drive_id}", { path, query: { quiet } }),
    join: () => call("post", "/api/competitions/{drive_id}/join", { path }),
    leave: () => call("post", "/api/competitions/{drive_id}/leave", { path }),
    start: () => call("post", "/api/competitions/{drive_id}/start", { path }),
    end: () => call("post", "/api/competitions/{drive_id}/end", { path }),
    /** @param {boolean} paused */
    pause: (paused) => call("post", "/api/competitions/{drive_id}/pause", { path, body: { paused } }),
    /** @param {number} card @param {number | null} person */
    place: (card, person) =>
      call("post", "/api/competitions/{drive_id}/places", { path, body: { card, person } }),
    /** @param {number} person */
    handOver: (person) => call("put", "/api/competitions/{drive_id}/organiser", { path, body: { person } }),
    /** @param {boolean} quiet @param {SocketWatcher<Drive>} watcher */
    watch: (quiet, watcher) =>
      listen(`/api/competitions/${encodeURIComponent(drive_id)}/socket?quiet=${quiet}`, watcher),
    reopen: () => call("post", "/api/competitions/{drive_id}/reopen", { path }),
    /** @param {number[]} winners */
    settleTie: (winners) => call("post", "/api/competitions/{drive_id}/ties", { path, body: { winners } }),
    /** @param {number} person */
    admitScorer: (person) => call("post", "/api/competitions/{drive_id}/scorers", { path, body: { person } }),
    /** @param {number} number */
    remove: (number) =>
      call("delete", "/api/competitions/{drive_id}/people/{number}", { path: { drive_id, number } }),
    /** @param {string} text */
    previewNames: (text) =>
      call("post", "/api/competitions/{drive_id}/names/preview", { path, body: { text } }),
    /** @param {string[]} names */
    listNames: (names) => call("put", "/api/competitions/{drive_id}/names", { path, body: { names } }),
    /** @param {string[]} names @param {boolean} this_round */
    addCompetitors: (names, this_round) =>
      call("post", "/api/competitions/{drive_id}/competitors", { path, body: { names, this_round } }),
    /** @param {number} number */
    competitor: (number) => competitor(drive_id, number),
    scores: () => call("get", "/api/competitions/{drive_id}/tricks", { path }),
    /** @param {Body<"put", "/api/competitions/{drive_id}/tricks">} body */
    enterTricks: (body) => call("put", "/api/competitions/{drive_id}/tricks", { path, body }),
    /** @param {Body<"post", "/api/competitions/{drive_id}/tricks/clear">} body */
    clearTricks: (body) => call("post", "/api/competitions/{drive_id}/tricks/clear", { path, body }),
    /** @param {number} round */
    goBack: (round) => call("post", "/api/competitions/{drive_id}/go-back", { path, body: { round } }),
    goOn: () => call("post", "/api/competitions/{drive_id}/go-on", { path }),
    sheet: () => call("get", "/api/competitions/{drive_id}/sheet", { path }),
    results: () => file("/api/competitions/{drive_id}/results.csv", { path }),
    invitation: () => call("get", "/api/competitions/{drive_id}/invitation", { path }),
  };
}

/** @param {string} drive_id @param {number} number */
function competitor(drive_id, number) {
  const path = { drive_id, number };
  const route = "/api/competitions/{drive_id}/competitors/{number}";
  return {
    /** @param {string} name */
    rename: (name) => call("put", `${route}/name`, { path, body: { name } }),
    /** @param {string} name */
    replace: (name) => call("post", `${route}/replace`, { path, body: { name } }),
    /** @param {boolean} this_round */
    leave: (this_round) => call("post", `${route}/leave`, { path, body: { this_round } }),
    /** @param {boolean} this_round */
    comeBack: (this_round) => call("post", `${route}/come-back`, { path, body: { this_round } }),
  };
}

/** @param {string} circle_id */
function circle(circle_id) {
  const path = { circle_id };
  return {
    /** @param {string} [code] */
    view: (code) => call("get", "/api/circles/{circle_id}", { path, query: { code } }),
    /** @param {string} code */
    join: (code) => call("post", "/api/circles/{circle_id}/join", { path, body: { code } }),
    /** @param {number} number */
    remove: (number) =>
      call("delete", "/api/circles/{circle_id}/members/{number}", { path: { circle_id, number } }),
    /** @param {SocketWatcher<Circle>} watcher */
    watch: (watcher) => listen(`/api/circles/${encodeURIComponent(circle_id)}/socket`, watcher),
    invitation: () => call("get", "/api/circles/{circle_id}/invitation", { path }),
  };
}

/** @param {string} game_id @param {number} number */
function pastHand(game_id, number) {
  const path = { game_id, number };
  return {
    record: () => call("get", "/api/games/{game_id}/hands/{number}", { path }),
    /** @param {boolean} advance */
    review: (advance) =>
      call("post", "/api/games/{game_id}/hands/{number}/review", { path, body: { advance } }),
    link: () => call("post", "/api/games/{game_id}/hands/{number}/link", { path }),
    /** @param {"hand" | "game"} extent */
    pbn: (extent) => file("/api/games/{game_id}/hands/{number}/pbn", { path, query: { extent } }),
  };
}

/** Fires "change", with the server's message, when the browser is no longer signed in as the player shown. */
export const playerChanges = new EventTarget();

/** @type {<Answer>(answer: Promise<Answer>) => Promise<Answer>} */
const reportingPlayerChange = (answer) =>
  answer.catch((error) => {
    if ([401, 409].includes(error.status))
      playerChanges.dispatchEvent(new CustomEvent("change", { detail: error.message }));
    throw error;
  });

/**
 * Requests that change a player. Each sends the id of the player shown, so that the server can refuse it if
 * another tab has since signed in as someone else.
 * @param {string | null} id Null if the screen was drawn before the browser had a player.
 */
function player(id) {
  const query = { player: id ?? "nobody" };
  return {
    /** @param {Body<"put", "/api/me/settings">} body */
    saveSettings: (body) => call("put", "/api/me/settings", { query, body }),
    declineRecoveryLink: () => reportingPlayerChange(call("delete", "/api/me/recovery-offer", { query })),
    /** @param {string} name */
    rename: (name) => reportingPlayerChange(call("put", "/api/me", { query, body: { name } })),
    /** @param {string | null} portrait */
    choosePortrait: (portrait) =>
      reportingPlayerChange(call("put", "/api/me/portrait", { query, body: { portrait } })),
    data: () => reportingPlayerChange(file("/api/me/data", { query })),
    delete: () => reportingPlayerChange(call("delete", "/api/me", { query })),
    resetSession: () => reportingPlayerChange(call("delete", "/api/statistics/session", { query })),
    makeTransferCode: () => reportingPlayerChange(call("post", "/api/me/transfer-code", { query })),
    revokeTransferCode: () => reportingPlayerChange(call("delete", "/api/me/transfer-code", { query })),
    signOutOthers: () => reportingPlayerChange(call("delete", "/api/me/other-devices", { query })),
  };
}

/** @param {string} id */
function lesson(id) {
  const path = { lesson: id };
  return {
    about: () => call("get", "/api/lessons/{lesson}", { path }),
    /** @param {number} position @param {string[]} cards */
    step: (position, cards) =>
      call("post", "/api/lessons/{lesson}/steps", { path, body: { position, cards } }),
    deal: () => call("post", "/api/lessons/{lesson}/game", { path }),
    finish: () => call("post", "/api/lessons/{lesson}/done", { path }),
  };
}

/** Routes that only the offline engine serves. They are typed by hand, as OpenAPI does not list them. */
const device = {
  save: () => /** @type {Promise<object>} */ (transport.request("GET", "/device/data")),
  /** @param {Blob} saved */
  load: (saved) =>
    /** @type {Promise<{games: number, left_out: string[], settings: unknown}>} */ (
      transport.request("POST", "/device/data", saved)
    ),
};

export const api = {
  device,
  health: () => call("get", "/healthz"),

  game,
  /** @param {Body<"post", "/api/games">} body */
  newGame: (body) => call("post", "/api/games", { body }),
  /** @param {Body<"post", "/api/practice">} body */
  newPractice: (body) => call("post", "/api/practice", { body }),
  currentGames: () => call("get", "/api/games/current"),
  /** @param {string} code */
  findTable: (code) => call("get", "/api/codes/{code}", { path: { code } }),
  /** @param {string} id @param {Watcher} watcher */
  watchGame: (id, watcher) => transport.watch(id, watcher),

  drive,
  drives: () => call("get", "/api/competitions"),
  /** @param {Body<"post", "/api/competitions">} body @param {string} [circle] */
  newDrive: (body, circle) => call("post", "/api/competitions", { body, query: { circle } }),

  circle,
  circles: () => call("get", "/api/circles"),
  /** @param {string} name */
  newCircle: (name) => call("post", "/api/circles", { body: { name } }),

  pastHand,
  /** @param {string | null} [before] */
  history: (before) => call("get", "/api/history", { query: { before } }),
  /** @param {Blob} body */
  importDeals: (body) => call("post", "/api/imports", { body }),
  /** @param {string} token */
  sharedDeal: (token) => call("get", "/api/links/{token}", { path: { token } }),
  /** @param {string} token */
  playSharedDeal: (token) => call("post", "/api/links/{token}/game", { path: { token } }),

  /** @param {Body<"post", "/api/reviews">} body */
  review: (body) => call("post", "/api/reviews", { body }),
  /** @param {Body<"post", "/api/reviews/why">} body */
  why: (body) => call("post", "/api/reviews/why", { body }),
  /** @param {Hand} hand @param {Seat} seat */
  readReview: (hand, seat) => call("post", "/api/reviews/reading", { body: { hand, seat } }),

  /** @param {Body<"post", "/api/positions">} body */
  assessPosition: (body) => call("post", "/api/positions", { body }),
  /** @param {Body<"post", "/api/positions/check">} body */
  checkPosition: (body) => call("post", "/api/positions/check", { body }),
  /** @param {Body<"post", "/api/positions/deal">} body */
  dealPosition: (body) => call("post", "/api/positions/deal", { body }),
  /** @param {Body<"post", "/api/positions/finish">} body */
  finishPosition: (body) => call("post", "/api/positions/finish", { body }),

  learning: () => call("get", "/api/learning"),
  /** @param {Level} level */
  noteSuggested: (level) => call("post", "/api/learning/suggested", { body: { level } }),
  lesson,
  /** @param {string} [theme] */
  nextPuzzle: (theme) => call("get", "/api/puzzles/next", { query: { theme } }),
  /** @param {string} puzzle */
  puzzle: (puzzle) => call("get", "/api/puzzles/{puzzle}", { path: { puzzle } }),
  /** @param {string} puzzle @param {string} card */
  answerPuzzle: (puzzle, card) =>
    call("post", "/api/puzzles/{puzzle}/answer", { path: { puzzle }, body: { card } }),

  today: () => call("get", "/api/daily"),
  /** @param {string} day */
  dailyGames: (day) => call("get", "/api/daily/{day}", { path: { day } }),
  /**
   * @param {"daily" | "weekly" | "all-time"} span @param {string} day @param {boolean} spoil @param {string}
   *   [circle]
   */
  leaderboard: (span, day, spoil, circle) =>
    span === "daily"
      ? call("get", "/api/leaderboards/daily", { query: { day, spoil, circle } })
      : span === "weekly"
        ? call("get", "/api/leaderboards/weekly", { query: { day, circle } })
        : call("get", "/api/leaderboards/all-time", { query: { circle } }),
  statistics: () => call("get", "/api/statistics"),
  /** @param {{judge: boolean}} query With `judge`, a few waiting hands are judged first. */
  rating: (query) => call("get", "/api/rating", { query }),

  me: () => call("get", "/api/me"),
  player,
  profile: () => call("get", "/api/me/profile"),
  /** @param {string} code */
  previewTransfer: (code) => call("post", "/api/transfers/preview", { body: { code } }),
  /** @param {string} code */
  transfer: (code) => call("post", "/api/transfers", { body: { code } }),
  browser: () => call("get", "/api/browser"),
  /** @param {string} player */
  switchPlayer: (player) => call("post", "/api/transfers/back", { body: { player } }),
  /** @param {string} player */
  removePlayer: (player) => call("delete", "/api/browser/players/{player}", { path: { player } }),
  /** @param {string} token @param {string} [player] The id of the player who is chosen, or "new". */
  signInAsOwner: (token, player) => call("post", "/api/transfers/owner", { body: { token, player } }),
};
