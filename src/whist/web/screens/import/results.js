/** The records of an imported file. Their cards stay face down, so that a deal can be played blind. */

import { trumpLabel } from "../../ui/chips.js";
import { button, choices } from "../../ui/controls.js";
import { el, fill } from "../../ui/dom.js";
import { field } from "../../ui/form.js";
import { practise, reviewPath } from "../../ui/hands.js";
import { navigate } from "../../ui/navigation.js";
import { boardPath } from "../../ui/positions.js";
import { SEAT_NAMES, SEATS } from "../../words/cards.js";
import { counted, listed } from "../../words/phrases.js";

/** @import { Imported, Seat } from "../../client/types.js" */

const PAGE = 25;

/** @param {Imported} imported */
export function results({ boards, board_count, positions, problems, problem_count }) {
  /** @type {Seat} */
  let seat = "S";
  let matching = boards;
  const list = el("ol", { class: "boards" });
  const more = button("More deals", () => showMore()[0]?.querySelector("button")?.focus());

  function showMore() {
    const start = list.childElementCount;
    const rows = matching.slice(start, start + PAGE).map((board) => row(board, () => seat));
    list.append(...rows);
    more.hidden = list.childElementCount === matching.length;
    return rows;
  }

  const search = el("input", { type: "search", placeholder: "Event, board or record number" });
  search.addEventListener("input", () => {
    const words = search.value.toLowerCase().split(/\s+/);
    matching = boards.filter(({ title, record }) =>
      words.every((word) => `${record} ${title}`.toLowerCase().includes(word)),
    );
    fill(list);
    showMore();
  });
  const seats = choices({
    label: "Your seat",
    options: SEATS.map((each) => [each, SEAT_NAMES[each]]),
    value: /** @type {Seat} */ (seat),
    onChange: (each) => {
      seat = each;
    },
  });
  showMore();

  const notes = el(
    "details",
    { open: problem_count <= 3 },
    el("summary", {}, `${counted(problem_count, "note")} on this file`),
    el(
      "ul",
      {},
      problems.map((problem) => el("li", {}, problem)),
    ),
    problem_count > problems.length && el("p", { class: "muted" }, `These are the first ${problems.length}.`),
  );
  const found = [
    ...(board_count || !positions.length ? [counted(board_count, "deal")] : []),
    ...(positions.length ? [counted(positions.length, "position")] : []),
  ];
  return el(
    "section",
    { class: "panel" },
    el("h2", { tabindex: -1 }, `${listed(found)} read`),
    problem_count > 0 && notes,
    board_count > boards.length &&
      el(
        "p",
        {},
        `The first ${counted(boards.length, "deal")} are listed. Split the file to reach the rest.`,
      ),
    boards.length > 0 && el("div", { class: "field" }, "Your seat", seats.element),
    boards.length > PAGE && field("Find a deal", search),
    boards.length > 0 && list,
    more,
    positions.length > 0 && el("ol", { class: "boards" }, positions.map(positionRow)),
  );
}

/** @param {Imported["positions"][number]} position */
export function openOnBoard({ hands, dealer, has_contract, trump, turned, plays }) {
  const seat = hands.S ? "S" : /** @type {Seat} */ (Object.keys(hands)[0]);
  const facts = { dealer: dealer ?? undefined, trump: has_contract ? trump : undefined, turned };
  navigate(boardPath({ seat, hands, plays, ...facts }));
}

/** @param {Imported["positions"][number]} position */
function positionRow(position) {
  const owners = SEATS.filter((seat) => position.hands[seat]).map((seat) => `${SEAT_NAMES[seat]}’s`);
  return el(
    "li",
    {},
    el(
      "div",
      { class: "about" },
      el("h3", {}, `${position.record}. ${listed(owners)} cards`),
      el("p", { class: "muted" }, `${counted(position.plays.length, "card")} played`),
    ),
    el(
      "div",
      { class: "row" },
      button("Open on the board", () => openOnBoard(position), { icon: "hint" }),
    ),
  );
}

/** @type {(board: Imported["boards"][number], seat: () => Seat) => HTMLElement} */
function row({ record, title, has_contract, ns_tricks, deal, dealer, trump, turned, plays }, seat) {
  // Where the record names trumps but no dealer, the player leads.
  const handFor = (/** @type {Seat} */ player) => ({
    deal,
    dealer: dealer ?? SEATS[(SEATS.indexOf(player) + 3) % 4],
    trump,
    turned,
    plays,
  });
  const play = () =>
    practise(seat(), {
      origin: "import",
      ...(has_contract ? { hand: { ...handFor(seat()), plays: [] } } : { deal, dealer }),
    });
  const review = () => navigate(reviewPath(handFor(seat()), seat()));
  const progress =
    plays.length === 52 ? `North–South took ${ns_tricks}` : `${counted(plays.length, "card")} played`;
  const facts = has_contract
    ? [trumpLabel(trump), plays.length > 0 && ` · ${progress}`]
    : "Deal only: trumps follow your settings";
  return el(
    "li",
    {},
    el(
      "div",
      { class: "about" },
      el("h3", {}, `${record}. `, el("bdi", {}, title || "Untitled deal")),
      el("p", { class: "muted" }, facts),
    ),
    el(
      "div",
      { class: "row" },
      plays.length > 0 && button("Review", review, { icon: "eye" }),
      button("Play", play, { icon: "play" }),
    ),
  );
}
