/** Choosing a card by click, tap or drag. */

import { toStage } from "../../../shell/stage.js";
import { announce } from "../../../ui/announce.js";
import { settings } from "../../../ui/settings.js";

/** @import { Table } from "../table.js" */

/** A card starts to follow the pointer after this many pixels. */
const DRAG_FROM = 8;
/** A press that ends within this many pixels of its start counts as a tap, not a drag. */
const TAP_WITHIN = 24;

/** @type {(event: Event) => string | undefined} */
export const cardOf = ({ target }) =>
  target instanceof Element ? target.closest("button")?.dataset.card : undefined;

/** @param {Table} table */
export function listenToPointer(table) {
  const { root, cloth } = table;
  const { hand } = cloth;
  /** @type {{card: string, pointer: number, x: number, y: number, moved: boolean} | null} */
  let press = null;
  let justDragged = false;

  root.addEventListener("click", (event) => {
    const card = cardOf(event);
    const onControl = !card && event.target instanceof Element && event.target.closest("button");
    if (justDragged || onControl) return;
    if (card) return tap(card, event.detail);
    table.skip();
    raise(null);
  });

  hand.element.addEventListener("pointerdown", (event) => {
    const card = cardOf(event);
    if (!card || event.button !== 0 || !event.isPrimary || !settings.get("drag")) return;
    press = { card, pointer: event.pointerId, ...toStage(event.clientX, event.clientY), moved: false };
    hand.button(card)?.setPointerCapture(event.pointerId);
  });

  root.addEventListener("pointermove", (event) => {
    if (press?.pointer !== event.pointerId) return;
    const point = toStage(event.clientX, event.clientY);
    const [x, y] = [point.x - press.x, point.y - press.y];
    if (!press.moved && Math.hypot(x, y) < DRAG_FROM) return;
    press.moved = true;
    if (!table.position.legal.includes(press.card)) return;
    hand.dragged = { card: press.card, x, y };
    root.dataset.drop = overCentre(event) ? "over" : "away";
    cloth.drawHand();
  });

  root.addEventListener("pointerup", release);
  root.addEventListener("pointercancel", release);

  /** @param {PointerEvent} event */
  function release(event) {
    if (press?.pointer !== event.pointerId) return;
    const { card, moved, x, y } = press;
    press = null;
    if (!moved) return;
    const point = toStage(event.clientX, event.clientY);
    // A mouse drag is followed at once by a click event, which must be ignored.
    justDragged = Math.hypot(point.x - x, point.y - y) > TAP_WITHIN;
    setTimeout(() => {
      justDragged = false;
    });
    delete root.dataset.drop;
    hand.dragged = null;
    if (justDragged && event.type === "pointerup" && overCentre(event)) table.choose(card);
    cloth.drawHand();
  }

  /**
   * @param {string} card
   * @param {number} clicks The count of rapid clicks, or 0 when a keyboard or a screen reader pressed the
   *   button.
   */
  function tap(card, clicks) {
    const isLegal = table.position.legal.includes(card);
    const atOnce = settings.get("singleClick") || clicks === 0;
    // The second half of a double click lands on whatever has slid under the pointer.
    if (clicks > 1 && (atOnce || !isLegal)) return;
    if (atOnce || !isLegal || hand.raised === card) return table.choose(card);
    raise(card);
    announce("Raised. Tap again to play it.");
  }

  /** @param {string | null} card */
  function raise(card) {
    hand.raised = card;
    cloth.drawHand();
  }

  /**
   * Whether a card dropped here is played. The area runs from the top of the trick down to the player's hand.
   * @param {PointerEvent} event
   */
  function overCentre(event) {
    const { x, y } = toStage(event.clientX, event.clientY);
    const { offsetLeft, offsetTop, offsetWidth } = cloth.trick.element;
    return x >= offsetLeft && x <= offsetLeft + offsetWidth && y >= offsetTop && y < hand.element.offsetTop;
  }
}
