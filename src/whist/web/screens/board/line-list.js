/** The real play and each line tried, with the tricks that it made. */

import { cardChip } from "../../ui/chips.js";
import { iconButton } from "../../ui/controls.js";
import { el, refill } from "../../ui/dom.js";
import { SEAT_NAMES } from "../../words/cards.js";
import { counted } from "../../words/phrases.js";
import { tally, turnAt } from "./steps.js";

/** @import { Line, Lines } from "./lines.js" */

/**
 * @param {Lines} lines
 * @param {boolean} isReaders Whether the bottom seat's side is "us".
 */
export function lineList(lines, isReaders) {
  const list = el("ol", { class: "line-list" });
  const element = el("section", { class: "panel" }, el("h2", {}, "What each line made"), list);

  /** @param {Line} line */
  function item(line) {
    const { plays, fork, checked } = line;
    const isReal = line === lines.real;
    const player = turnAt(checked, fork);
    const finished = Math.floor(plays.length / 4);
    const extent =
      finished < 13 ? `after ${counted(finished, "trick")}` : line.byHard ? "finished by Hard" : "played out";
    const name = isReal ? "The real play" : [player && SEAT_NAMES[player], "’s ", cardChip(plays[fork])];
    const onclick = () => (isReal ? lines.backToReal() : lines.go(fork + 1, line));
    return el(
      "li",
      {},
      el(
        "button",
        { type: "button", class: "line", "aria-current": line === lines.current, onclick },
        el(
          "span",
          { class: "what" },
          el("b", {}, name, !isReal && ` at trick ${Math.floor(fork / 4) + 1}`),
          " ",
          el("small", {}, extent),
        ),
        el("b", {}, tally(checked, plays.length, lines.position.seat, isReaders)),
      ),
      !isReal && iconButton("Remove this line", "close", () => lines.remove(line)),
    );
  }

  function show() {
    element.hidden = !lines.tried.length;
    refill(list, [lines.real, ...lines.tried].map(item));
  }

  return { element, show };
}
