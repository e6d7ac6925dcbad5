/**
 * The table's parts, put together. Views go to the pacer, and every part draws each position that the pacer
 * produces.
 */

import { api } from "../../client/api.js";
import { announce } from "../../ui/announce.js";
import { guarded, iconButton } from "../../ui/controls.js";
import { el, prefersReducedMotion } from "../../ui/dom.js";
import { present } from "../../ui/navigation.js";
import { CARD_ART_SETTINGS, loadLook } from "../../ui/pack.js";
import { choosePortrait } from "../../ui/portraits.js";
import { settings } from "../../ui/settings.js";
import { toast } from "../../ui/toast.js";
import { cardName } from "../../words/cards.js";
import { Cloth } from "./cards/cloth.js";
import { showLastTrick } from "./dialogs/last-trick.js";
import { goHome } from "./dialogs/leave.js";
import { ResultDialog } from "./dialogs/result.js";
import { AutoPlay } from "./flow/auto-play.js";
import { announcePlay } from "./flow/commentary.js";
import { Pacer } from "./flow/pacer.js";
import { listenToKeys } from "./input/keys.js";
import { listenToPointer } from "./input/pointer.js";
import { importLazily, preloadLazyModules } from "./lazy.js";
import { Actions } from "./panels/actions.js";
import { MemoryAid } from "./panels/aid.js";
import { startCountdown } from "./panels/countdown.js";
import { Note } from "./panels/note.js";
import { Scoreboard, TrumpBadge } from "./panels/scoreboard.js";
import { SeatPanel } from "./panels/seat.js";
import { StandInNotice } from "./panels/stand-in.js";
import { whyIllegal } from "./words.js";

/** @import { Game } from "./flow/game.js" */
/** @import { Position } from "./flow/position.js" */

/**
 * A lesson or a puzzle, shown at the table.
 * @typedef {object} Tutor
 * @property {HTMLElement} element
 * @property {(position: Position, before: Position | null, table: Table) => void} draw
 * @property {() => HTMLElement} [onward] The button that ends its hand.
 */

const KEYS_HELP =
  "Arrow keys choose a card and Enter plays it. Space skips a wait. Press question mark for the other keys.";

export class Table {
  #game;
  #hasDealt = false;
  #note = new Note();
  #pacer = new Pacer((position, before) => this.#draw(position, before));
  #autoPlay = new AutoPlay((card) => this.choose(card));
  /** @type {{draw(position: Position, before: Position | null): void}[]} */
  #parts;

  /**
   * @param {HTMLElement} root
   * @param {Game} game
   * @param {AbortSignal} left Aborted when the player leaves the screen.
   * @param {Tutor} [tutor]
   */
  constructor(root, game, left, tutor) {
    this.root = root;
    root.toggleAttribute("data-notice-layer", true);
    this.#game = game;
    this.cloth = new Cloth(root);
    this.actions = new Actions({
      rules: async () => (await importLazily("rules")).showRules("Play"),
      lastTrick: () => showLastTrick(this.position),
      undo: game.undo,
      hint: () => this.#hint(),
      claim: game.claim,
      people: game.showPeople,
    });
    // Parts are drawn in this order. The panels decide how much room the cards have, and the result dialog
    // must open after the hand's last announcement.
    this.#parts = [
      ...this.#build(),
      this.cloth,
      { draw: announcePlay },
      this.#note,
      new ResultDialog(game, tutor?.onward),
      new StandInNotice(),
      this.#autoPlay,
    ];
    if (tutor) {
      this.#note.element.before(tutor.element);
      this.#parts.push({ draw: (position, before) => tutor.draw(position, before, this) });
    }

    const unsubscribe = settings.subscribe((key) => this.#applySetting(key));
    left.addEventListener("abort", () => {
      unsubscribe();
      for (const part of [this.#pacer, this.#autoPlay, this.cloth]) part.stop();
    });
    game.watch((view, atOnce) => {
      startCountdown(view);
      this.#pacer.follow(view, atOnce);
    });
    listenToPointer(this);
    listenToKeys(this, left);
  }

  /** The position on screen. It is never null, since `Game.watch` publishes the first view at once. */
  get position() {
    return /** @type {Position} */ (this.#pacer.shown);
  }

  /**
   * Play a card, or say why not.
   * @param {string} card
   */
  choose(card) {
    if (this.position.legal.includes(card)) return void guarded(() => this.#game.play(card))();
    if (this.skip()) return;
    this.say(whyIllegal(this.position));
    if (prefersReducedMotion()) return;
    const shake = [0, -4, 4, -2, 0].map((percent) => `translateX(${percent}%)`);
    this.cloth.hand.button(card)?.firstElementChild?.animate({ transform: shake }, 280);
  }

  /** @returns {boolean} Whether there was a wait to skip. */
  skip() {
    return this.#pacer.skip();
  }

  /**
   * @param {string} words
   * @param {{aloudOnly?: boolean}} [how]
   */
  say(words, { aloudOnly = false } = {}) {
    announce(words);
    if (!aloudOnly) this.#note.say(words);
  }

  #build() {
    const { hand, trick, hidden } = this.cloth;
    const { rules, lastTrick, undo, hint, claim, people } = this.actions;
    const seats = {
      bottom: new SeatPanel("bottom"),
      left: new SeatPanel("left", hidden.left.element),
      top: new SeatPanel("top", hidden.top.element),
      right: new SeatPanel("right", hidden.right.element),
    };
    const [scoreboard, trumps, aid] = [new Scoreboard(), new TrumpBadge(), new MemoryAid(seats)];
    const home = iconButton(this.#game.isInDrive ? "The drive" : "Home", "home", () =>
      goHome(this.position.view, this.#game),
    );
    const gear = iconButton("Settings", "gear", async () => (await importLazily("settings")).openSettings());
    const portrait = guarded(async () => {
      await choosePortrait(await api.me());
      await this.#game.catchUp();
    });
    const picker = {
      type: "button",
      class: "seat-picker",
      "aria-label": "Choose a portrait",
      title: "Choose a portrait",
    };
    seats.bottom.element.append(el("button", { ...picker, onclick: portrait }));
    const help = el("p", { id: "table-keys", class: "visually-hidden" }, KEYS_HELP);
    // With the role "application", a screen reader passes letter keys through to the page.
    const application = { role: "application", "aria-label": "Card table", "aria-describedby": help.id };
    present(
      this.root,
      el("h1", { class: "visually-hidden" }, "Whist table"),
      help,
      el("div", { class: "own-cards", ...application }, hand.element),
      claim,
      this.#note.element,
      el(
        "div",
        { class: "table-dock" },
        el("div", {}, rules, lastTrick),
        seats.bottom.element,
        el("div", {}, people, undo, hint),
      ),
      trick.element,
      trick.aside,
      [seats.left.element, seats.top.element, seats.right.element],
      aid.element,
      el("div", { class: "table-bar" }, home, scoreboard.element, trumps.element, gear),
    );
    return [scoreboard, trumps, ...Object.values(seats), aid, this.actions];
  }

  /**
   * @param {Position} position
   * @param {Position | null} before
   */
  #draw(position, before) {
    for (const part of this.#parts) part.draw(position, before);
    if (!this.#hasDealt && position.current) {
      this.#hasDealt = true;
      preloadLazyModules();
    }
    if (before?.over && !position.over) this.cloth.hand.focus();
  }

  async #hint() {
    const { hintNote } = await importLazily("hint");
    const hint = await this.#game.help((table, version) => table.hint(version));
    if (!hint) return;
    const { hand } = this.cloth;
    hand.hinted = hint.card;
    hand.raised = null;
    this.cloth.drawHand();
    hand.focus(hint.card);
    this.#note.say(hintNote(hint, this.#game), "hint");
    announce(`Hint: the ${cardName(hint.card)}. ${hint.reason}`);
  }

  /** @param {string} key */
  async #applySetting(key) {
    const newPack = CARD_ART_SETTINGS.includes(key);
    if (newPack)
      await loadLook().catch(() =>
        toast("Those cards could not be downloaded. Reload when you are back online."),
      );
    if (!this.root.isConnected) return;
    this.#draw(this.position, this.position);
    this.cloth.restyle({ newPack });
  }
}
