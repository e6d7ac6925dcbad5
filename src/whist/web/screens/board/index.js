/** The analysis board: the review of a played hand, or a position that the address spells out. */

import { loadArt } from "../../art/cards.js";
import { ApiError } from "../../client/errors.js";
import { positionInQuery } from "../../ui/positions.js";
import { settings } from "../../ui/settings.js";
import { showDeal } from "./deal.js";
import { openLines } from "./lines.js";
import { showPosition } from "./position.js";
import { showReview } from "./review/index.js";
import { lastDraft } from "./setup/draft.js";
import { showSetup } from "./setup/index.js";
import { isWhole } from "./steps.js";

const DAMAGED = "This link to a position is damaged or cut short. Ask for it again.";

/**
 * @param {HTMLElement} root
 * @param {Record<string, string>} params
 * @param {AbortSignal} left
 */
export async function show(root, params, left) {
  await loadArt({ design: settings.get("cards"), back: settings.get("deck") });
  if (location.hash.startsWith("#/review")) return showReview(root, params, left);
  if (!Object.keys(params).length) return showSetup(root, lastDraft(), left);
  const position = positionInQuery(params);
  if (!position) throw new ApiError(422, DAMAGED);
  const { dealer, trump } = position;
  if (params.as === "setup" || !dealer || trump === undefined) return showSetup(root, position, left);
  const lines = await openLines({ ...position, dealer, trump }, Number(params.at ?? position.plays.length));
  const { checked } = lines.real;
  if (checked.fault || !isWhole(checked, position.seat)) return showSetup(root, position, left);
  if (params.as === "deal" && checked.deal) return showDeal(root, lines, checked.deal, params.note);
  return showPosition(root, lines, params, left);
}
