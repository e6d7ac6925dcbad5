/** The dialog that ends a hand or a game. It is open exactly while the position is over. */

import { icon } from "../../../art/icons.js";
import { api } from "../../../client/api.js";
import { announce } from "../../../ui/announce.js";
import { button, iconButton } from "../../../ui/controls.js";
import { closeDialogs, openDialog } from "../../../ui/dialog.js";
import { el, fill } from "../../../ui/dom.js";
import { confirmReplacingSolo, playSolo } from "../../../ui/games.js";
import { navigate } from "../../../ui/navigation.js";
import { settings } from "../../../ui/settings.js";
import { playSound } from "../../../ui/sound.js";
import { SEATS, SUITS } from "../../../words/cards.js";
import { listed } from "../../../words/phrases.js";
import { sameDeal } from "../flow/position.js";
import { countdownLine } from "../panels/countdown.js";
import { nameOf, seatAt } from "../places.js";
import { namesOf } from "../words.js";
import { goHome, goToDrive } from "./leave.js";
import { Sayings } from "./sayings.js";
import { startingHands } from "./starting-hands.js";
import { headline, tallyTable, tallyWords, title, wonGame } from "./tally.js";

/** @import { HandResult } from "../../../client/types.js" */
/** @import { Game } from "../flow/game.js" */
/** @import { Position } from "../flow/position.js" */
/** @import { SeatedView } from "../places.js" */

/** A screen reader hears a live region only once it has noticed the dialog that holds it. */
const NOTICE_MS = 250;
/** In a drive the result closes after this long, so that the player's next table is not kept waiting. */
const DRIVE_MS = 15_000;
const CONFETTI = 28;

export class ResultDialog {
  /** @type {{dialog: HTMLDialogElement, onward: HTMLElement} | null} */
  #open = null;
  #waiting = el("p", { class: "result-waiting" });
  #game;
  #sayings;
  #makeTutorsButton;

  /**
   * @param {Game} game
   * @param {() => HTMLElement} [onward] Makes the primary button, if a lesson supplies its own.
   */
  constructor(game, onward) {
    this.#game = game;
    this.#sayings = new Sayings(game);
    this.#makeTutorsButton = onward;
  }

  /**
   * @param {Position} position
   * @param {Position | null} before
   */
  draw(position, before) {
    const { view, over } = position;
    if (this.#open && (!over || !sameDeal(position, before))) {
      // Also close any dialog opened over the result, which would hide the next deal.
      closeDialogs();
      this.#open = null;
    }
    if (!over || !view.result) return;
    this.#open ??= this.#show(view, view.result, before !== null);
    if (!view.format.multiplayer || view.drive) return;
    this.#sayings.draw(view);
    const { ready } = view.seats[view.seat];
    this.#open.onward.setAttribute("aria-disabled", String(ready));
    fill(this.#waiting, ready && waitingWords(view), cuttingInWords(view), countdownLine(view));
  }

  /**
   * @param {SeatedView} view
   * @param {HandResult} result
   * @param {boolean} justEnded False where the player has come back to it.
   */
  #show(view, result, justEnded) {
    const onward = this.#makeTutorsButton?.() ?? this.#primaryButton(view);
    const isOwn = !view.new_seat;
    const shown = isOwn && !view.sealed && settings.get("startingHands");
    const showHands = () =>
      openDialog({ title: "Starting hands", content: startingHands(view, result), className: "wide" });
    const review = `#/review/${view.id}/${view.deal_number}${view.format.multiplayer ? "?seated" : ""}`;
    const links = el(
      "div",
      { class: "result-links" },
      isOwn && el("a", { class: "button quiet", href: review }, icon("chart"), "Review"),
      shown === "review" && button("Starting hands", showHands, { kind: "quiet", icon: "eye" }),
      view.mode === "friends" && [
        this.#sayings.button(),
        button("People", this.#game.showPeople, { kind: "quiet", icon: "friends" }),
      ],
    );
    const welcome = `You have a new seat, and your partner is ${nameOf(view, seatAt(view, "top"))}.`;
    const dialog = openDialog({
      title: isOwn ? title(view, result) : view.status === "game_over" ? "Game over" : "Between hands",
      content: [
        isOwn
          ? el("div", { class: "result-figures-and-tally" }, headline(view, result), tallyTable(view, result))
          : el("p", { class: "result-waiting" }, welcome),
        view.mode === "friends" && this.#sayings.element,
        shown === "always" && startingHands(view, result),
      ],
      actions: view.drive
        ? onward
        : [this.#waiting, links, iconButton("Home", "home", () => goHome(view, this.#game)), onward],
      dismissible: false,
      className: `table-result ${shown === "always" ? "wide" : ""}`,
    });
    if (view.origin === "link") offerComparison(view, onward);
    setTimeout(() => dialog.open && announce(isOwn ? tallyWords(view, result) : welcome), NOTICE_MS);
    if (view.drive) setTimeout(() => dialog.open && goToDrive(view), DRIVE_MS);
    else if (justEnded && view.status === "game_over") {
      playSound(wonGame(view) ? "win" : "loss");
      if (wonGame(view)) dialog.prepend(confetti());
    }
    return { dialog, onward };
  }

  /** @param {SeatedView} view */
  #primaryButton(view) {
    /** @type {(label: string, action: () => unknown) => HTMLElement} */
    const primary = (label, action) => button(label, action, { kind: "primary" });
    if (view.drive)
      return primary(view.drive.hand < view.drive.hands ? "Next hand" : "See the standings", () =>
        goToDrive(view),
      );
    if (view.status === "hand_over") return primary("Next hand", this.#game.nextHand);
    if (history.state?.cameFrom)
      return primary(`Back to the ${history.state.cameFrom}`, () => history.back());
    if (view.daily) return primary("See your result", () => navigate(`/daily/${view.daily?.day}`));
    if (view.format.one_hand) return primary("Done", () => navigate("/"));
    const inRubber = view.rubber?.winner === null;
    if (view.format.multiplayer) return primary(inRubber ? "Next game" : "Play again", this.#game.rematch);
    if (inRubber)
      return primary("Next game", async () => (await confirmReplacingSolo(view.id)) && this.#game.rematch());
    // Start a new game, because a rematch would ignore any change of settings.
    return primary("Play again", () => playSolo({ replace: true }));
  }
}

/**
 * A practice hand that came from a link can be compared with the sender's.
 * @type {(view: SeatedView, done: HTMLElement) => Promise<void>}
 */
async function offerComparison(view, done) {
  const past = await api
    .pastHand(view.id, view.deal_number)
    .record()
    .catch(() => null);
  if (!past?.link) return;
  const compare = button("Compare results", () => navigate(`/deal/${past.link}`), {
    kind: "primary",
    icon: "chart",
  });
  done.replaceWith(compare);
  compare.focus();
}

/** @param {SeatedView} view */
function waitingWords(view) {
  const awaited = SEATS.filter((seat) => {
    const { kind, ready, stand_in } = view.seats[seat];
    return kind === "person" && !ready && !stand_in;
  });
  return awaited.length ? `Waiting for ${namesOf(view, awaited)}. ` : "";
}

/** @param {SeatedView} view Names the watchers who want a seat, which the host can give between games. */
function cuttingInWords({ between_games, watchers, seat, host }) {
  const names = watchers.filter(({ wants_seat }) => wants_seat).map(({ name }) => name);
  if (!between_games || !names.length) return "";
  return `${listed(names)} would like to play${seat === host ? ": choose People to find a seat" : ""}. `;
}

function confetti() {
  const pieces = Array.from({ length: CONFETTI }, (_, index) => {
    const style = { "--across": (index + Math.random()) / CONFETTI, "--chance": Math.random() };
    return el("span", { style }, icon(SUITS[index % 4]));
  });
  return el("div", { class: "table-confetti", "aria-hidden": true }, pieces);
}
