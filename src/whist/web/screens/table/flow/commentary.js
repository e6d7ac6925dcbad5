/** What is heard as the hand goes on: sounds, and words for a screen reader. */

import { announce } from "../../../ui/announce.js";
import { alertInTitle } from "../../../ui/attention.js";
import { settings } from "../../../ui/settings.js";
import { playSound } from "../../../ui/sound.js";
import { cardName } from "../../../words/cards.js";
import { dealWords, does, scoreWords, trickWords, turnWords } from "../words.js";
import { sameBeat, sameDeal, wentBack } from "./position.js";

/** @import { Position } from "./position.js" */

/** @type {(position: Position, before: Position | null) => void} */
export function announcePlay(position, before) {
  if (!sameBeat(position, before)) describeBeat(position, before);
  if (position.legal.length && !(before?.legal.length && sameBeat(position, before))) {
    playSound("turn");
    alertInTitle("Your turn");
    const mayClaim = position.canClaim && settings.get("claim");
    announce(`${turnWords(position)}.${mayClaim ? " You may claim the rest." : ""}`);
  } else if (before?.legal.length && !position.legal.length) alertInTitle(null);
}

/** @type {(position: Position, before: Position | null) => void} */
function describeBeat(position, before) {
  const { view, phase, table, winner, claimed } = position;
  if (phase === "deal") {
    playSound("deal");
    announce(dealWords(position));
  } else if (phase === "play") {
    playSound("card");
    const { seat, card } = table[table.length - 1];
    if (!claimed)
      announce(`${does(view, seat, table.length === 1 ? "lead" : "play")} the ${cardName(card)}.`);
    else if (view.claim && !before?.claimed) announce(`${does(view, view.claim.seat, "claim")} the rest.`);
  } else if (phase === "won") {
    if (winner && !claimed) announce(`${does(view, winner, "win")} the trick.`);
  } else if (phase === "gather") {
    playSound("trick");
  } else if (wentBack(position, before)) {
    announce(`Taken back. ${trickWords(position)}`);
  } else if (!position.over && !(sameDeal(position, before) && position.count === before?.count)) {
    announce(`${dealWords(position)} ${scoreWords(position)} ${trickWords(position)}`);
  }
}
