/**
 * The stage is where everything is drawn: inside the notches, and turned if the player wants an orientation
 * that the browser will not lock. Styles measure it in --vw and --vh, and their media queries turn with it.
 */

import { byId } from "../ui/dom.js";
import { setStageSize, settings } from "../ui/settings.js";

export const stage = byId("stage");

const LOCKS = {
  portrait: "portrait",
  "landscape-left": "landscape-primary",
  "landscape-right": "landscape-secondary",
  landscape: "landscape",
};

/** Degrees clockwise. */
let turn = 0;
let isLocked = false;
/** @type {WeakSet<CSSMediaRule>} */
const turned = new WeakSet();

export function startStage() {
  addEventListener("resize", layOut);
  screen.orientation?.addEventListener("change", layOut);
  settings.subscribe((key) => key === "orientation" && orient());
  orient();
}

/**
 * Convert window coordinates, such as a pointer's, to pixels from the stage's top left corner.
 * @param {number} clientX
 * @param {number} clientY
 */
export function toStage(clientX, clientY) {
  const { left, top, right, bottom } = stage.getBoundingClientRect();
  if (turn === 90) return { x: clientY - top, y: right - clientX };
  if (turn === 180) return { x: right - clientX, y: bottom - clientY };
  if (turn === 270) return { x: bottom - clientY, y: clientX - left };
  return { x: clientX - left, y: clientY - top };
}

function orient() {
  isLocked = false;
  layOut();
  // Only an installed or full-screen page is granted a lock, and on iOS none is. Otherwise the stage is
  // rotated.
  requestLock().then(layOut, () => null);
}

async function requestLock() {
  const wanted = settings.get("orientation");
  /** @type {{lock?(type: string): Promise<void>, unlock?(): void} | undefined} */
  const orientation = screen.orientation;
  if (wanted === "device") return orientation?.unlock?.();
  if (!orientation?.lock) return;
  await orientation.lock(LOCKS[wanted]);
  isLocked = true;
}

function layOut() {
  turn = turnNeeded();
  document.documentElement.dataset.turn = String(turn);
  rotateMediaQueries();
  setStageSize({ width: stage.clientWidth, height: stage.clientHeight });
}

/** @param {CSSStyleSheet} sheet An extension's sheet cannot be read, nor one that failed to download. */
function readableRules(sheet) {
  try {
    return [...sheet.cssRules];
  } catch {
    return [];
  }
}

/** Make the loaded media queries describe the stage. When it is turned sideways, width and height swap. */
export function rotateMediaQueries(sheets = [...document.styleSheets]) {
  const isSideways = turn % 180 !== 0;
  for (const rule of sheets.flatMap(readableRules)) {
    if (rule instanceof CSSImportRule && rule.styleSheet) rotateMediaQueries([rule.styleSheet]);
    if (!(rule instanceof CSSMediaRule) || turned.has(rule) === isSideways) continue;
    rule.media.mediaText = swapAxes(rule.media.mediaText);
    if (!turned.delete(rule)) turned.add(rule);
  }
}

/** @type {(query: string) => string} Swap width and height in a media query. */
const swapAxes = (query) =>
  query
    .replace(/width|height/g, (side) => (side === "width" ? "height" : "width"))
    .replace(
      /(min|max)-aspect-ratio: (\d+) ?\/ ?(\d+)/g,
      (_, limit, across, down) => `${limit === "min" ? "max" : "min"}-aspect-ratio: ${down} / ${across}`,
    );

function turnNeeded() {
  const wanted = settings.get("orientation");
  if (wanted === "device") return 0;
  const isUpright = innerHeight >= innerWidth;
  // 90 when a phone's top points left, 270 when it points right, and 0 on a desktop.
  const held = screen.orientation?.angle ?? 0;
  if (wanted === "portrait") return isUpright ? 0 : held === 270 ? 90 : 270;
  if (isUpright) return wanted === "landscape-right" ? 270 : 90;
  const isWrongWayUp =
    (wanted === "landscape-left" && held === 270) || (wanted === "landscape-right" && held === 90);
  return isWrongWayUp && !isLocked ? 180 : 0;
}
