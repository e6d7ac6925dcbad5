/** Measures the zones that the stylesheet leaves for cards. */

import { settings } from "../../../ui/settings.js";
import { PLACES } from "../../../words/cards.js";
import { duration } from "../flow/pacer.js";
import { placeOf } from "../places.js";
import { inTrick, ownHand, SHAPES, scaled } from "./fan.js";

/** @import { Place, SeatedView } from "../places.js" */
/** @import { Box } from "./fan.js" */
/** @import { Flight } from "./sprites.js" */

/** @typedef {ReturnType<typeof measure>} Layout */

/** Fractions of the deal's duration: cards set off during DEALING, and each one flies for FLYING. */
const DEALING = 0.58;
const FLYING = 0.22;

/** @param {HTMLElement} root */
export function measure(root) {
  /** @type {(selector: string) => Box} */
  const boxOf = (selector) => {
    // Offsets, unlike client rectangles, are the same however the stage is turned.
    const zone = /** @type {HTMLElement} */ (root.querySelector(selector));
    const { offsetLeft, offsetTop, offsetWidth: width, offsetHeight: height } = zone;
    return { x: offsetLeft + width / 2, y: offsetTop + height / 2, width, height };
  };
  /** @type {(kind: string) => Record<Place, Box>} */
  const boxesOf = (kind) => {
    const [bottom, left, top, right] = PLACES.map((place) => boxOf(`.${kind}[data-place="${place}"]`));
    return { bottom, left, top, right };
  };
  const shape = SHAPES[settings.get("mobileCards") ? "slim" : "normal"];
  const stacked = settings.get("handDisplay") === "stacked";
  const hands = boxesOf("hand-zone");
  const [{ height: cardHeight }] = ownHand(["SA"], ["SA"], hands.bottom, shape, stacked);
  const [piles, trick, turned] = [boxesOf("trick-pile"), boxOf(".trick-zone"), boxOf(".turned-zone")];
  return { shape, stacked, hands, piles, trick, turned, cardHeight };
}

/** @type {(layout: Layout, place: Place | null) => import("./fan.js").Pose} */
export const trickPose = (layout, place) =>
  inTrick(place, layout.trick, layout.shape, layout.cardHeight * 0.95);

/**
 * The flight of a dealt card from the dealer's pack to `place`. `round` counts the cards dealt to that place.
 * @type {(view: SeatedView, layout: Layout, place: Place, round: number) => Flight}
 */
export function dealtTo(view, layout, place, round) {
  const dealer = placeOf(view, view.dealer);
  const order = 4 * round + ((PLACES.indexOf(place) - PLACES.indexOf(dealer) + 3) % 4);
  return {
    via: [{ ...scaled(trickPose(layout, dealer), 0.7), angle: 0 }],
    delay: (duration("deal") * DEALING * order) / 52,
    duration: duration("deal") * FLYING,
  };
}
