/** A puzzle's earlier tricks as a table: a row for each trick, and a column for each seat. */

import { cardChip } from "../../../ui/chips.js";
import { openDialog } from "../../../ui/dialog.js";
import { el } from "../../../ui/dom.js";
import { SEAT_NAMES, SEATS } from "../../../words/cards.js";
import { playsOf } from "../flow/position.js";

/** @import { SeatedView } from "../places.js" */

/** @param {SeatedView} view */
export function showTricksSoFar(view) {
  // The player's own column comes last, as they do in a trick that is led on their left.
  const seats = [1, 2, 3, 4].map((step) => SEATS[(SEATS.indexOf(view.seat) + step) % 4]);
  const names = [SEAT_NAMES[seats[0]], "Partner", SEAT_NAMES[seats[2]], "You"];
  const tricks = [...view.tricks, ...(view.trick?.cards.length ? [view.trick] : [])];
  const rows = tricks.map((trick, place) => {
    const cells = seats.map((seat) => {
      const card = playsOf(trick).find((play) => play.seat === seat)?.card;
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
  const played = rows.length ? table : el("p", {}, "No card has been played yet.");
  openDialog({ title: "Tricks so far", content: [played, turned] });
}
