/** The earlier tricks of a puzzle or a question, as a table: a row for each trick, and a column for each seat. */

import { SEAT_NAMES, seatAfter } from "../words/cards.js";
import { cardChip } from "./chips.js";
import { openDialog } from "./dialog.js";
import { el } from "./dom.js";

/** @import { Seat } from "../client/types.js" */

/**
 * @param {{seat: Seat, dealer: Seat | null, turned: string | null}} view
 * @param {({leader: Seat, cards: string[], winner: Seat | null} | null)[]} played The last may be unfinished.
 */
export function showTricksSoFar(view, played) {
  // The player's own column comes last, as they do in a trick that is led on their left.
  const seats = [1, 2, 3, 4].map((step) => seatAfter(view.seat, step));
  const names = [SEAT_NAMES[seats[0]], "Partner", SEAT_NAMES[seats[2]], "You"];
  const tricks = played.flatMap((trick) => (trick?.cards.length ? [trick] : []));
  const rows = tricks.map((trick, place) => {
    const cells = seats.map((seat) => {
      const card = trick.cards.find((_, turn) => seatAfter(trick.leader, turn) === seat);
      const hasWon = trick.cards.length === 4 && trick.winner === seat;
      const facts = [trick.leader === seat && "led", hasWon && "won"].filter(Boolean).join(", ");
      return el("td", { class: hasWon ? "won" : null }, card && cardChip(card), " ", el("small", {}, facts));
    });
    return el("tr", {}, el("th", { scope: "row" }, place + 1), cells);
  });
  const head = el(
    "tr",
    {},
    ["Trick", ...names].map((name) => el("th", { scope: "col" }, name)),
  );
  const table = el(
    "table",
    { class: "data-table tricks-so-far" },
    el("thead", {}, head),
    el("tbody", {}, rows),
  );
  const dealer = view.dealer && names[seats.indexOf(view.dealer)];
  const turned = view.turned && el("p", {}, `${dealer} dealt, and turned the `, cardChip(view.turned), ".");
  openDialog({
    title: "Tricks so far",
    content: [rows.length ? table : el("p", {}, "No card has been played yet."), turned],
  });
}
