/** The twelve people of the modern courts. Crowns are drawn as their right halves. */

import { disc, flat, line, mirrored } from "../svg.js";
import { beard, CREAM, crown, face, GOLD, puffs } from "./heads.js";

const BLACK = "#2b2433";
const BROWN = "#6b3d25";
const GINGER = "#d2642a";
const BLOND = "#c98a35";
const SILVER = "#8f9ab0";
const SUIT = "currentColor";

/** @type {(colour: string) => string} */
const temples = (colour) => mirrored(flat(colour, "M16-24H29L28 2H25Q24-14 16-24Z"));

/** @type {(colour: string) => string} */
const parting = (colour) => mirrored(flat(colour, "M-.5-34C22-36 33-18 28 6Q22-14-.5-23Z"));

/** @type {(colour: string) => string} */
const swept = (colour) => flat(colour, "M-28 4C-36-44 36-44 28 2Q22-8 16-20Q-4-10-24-12Z");

const EARRINGS = puffs(GOLD, 4, [29, 16]);

/** @type {Record<string, {behind: string, head: string}>} `behind` is hidden by the shoulders. */
export const FIGURES = {
  SK: {
    behind: flat(SILVER, "M-30-22H30L38 32Q0 46-38 32Z"),
    head:
      face("fair", "K") +
      temples(SILVER) +
      beard(SILVER, "C32 36 12 52 0 68C-12 52-32 36-27 0") +
      line(CREAM, 1.2, "M0 40V56M-9 37L-6 48M9 37L6 48") +
      crown("M0-19H29L36-54L17-38L0-61Z", disc(SUIT, 0, -31, 4.5), puffs(CREAM, 2.6, [18, -27])),
  },
  HK: {
    behind: puffs(GINGER, 10, [28, -12], [31, 4], [30, 19]),
    head:
      face("fair", "K") +
      temples(GINGER) +
      beard(GINGER, "C36 64-36 64-27 0") +
      flat(SUIT, "M-27-30C-32-62 32-62 27-30Z") +
      crown("M0-19H29L34-44Q20-26 14-44Q6-34 0-54Z", disc(GOLD, 0, -57, 4.5), line(CREAM, 7, "M-27-21H27")),
  },
  DK: {
    behind: "",
    head:
      face("tan", "K") +
      temples(BLACK) +
      beard(BLACK, "L25 40Q24 54 12 54H-12Q-24 54-25 40") +
      line(GOLD, 1.6, "M-14 42H14M-10 48H10") +
      crown(
        "M0-19H28L35-55L23-40L18-57L8-41L0-60Z",
        flat(SUIT, "M0-38L6-30L0-22L-6-30Z"),
        puffs(SUIT, 2.6, [17, -28]),
      ),
  },
  CK: {
    behind: puffs(CREAM, 9, [27, -14], [29, -4]),
    head:
      face("brown", "K") +
      temples(CREAM) +
      beard(CREAM, "C32 30 18 48 0 48C-18 48-32 30-27 0") +
      crown("M0-19H28L31-46Q14-26 0-52Z", puffs(GOLD, 6, [31, -49], [0, -55]), line(SUIT, 3, "M-22-26H22")),
  },
  SQ: {
    behind: flat(BLACK, "M-36-6C-38-48 38-48 36-6L39 34H-39Z"),
    head:
      face("olive", "Q") +
      flat(BLACK, "M-29 6C-44-50 44-50 29 6L24-13H-24Z") +
      EARRINGS +
      crown("M0-30H20L28-52L11-42L0-61Z", disc(SUIT, 0, -39, 3.6)),
  },
  HQ: {
    behind:
      flat(BLOND, "M-32-14C-30-44 30-44 32-14L40 44H-40Z") + puffs(BLOND, 12, [30, 2], [35, 20], [38, 37]),
    head:
      face("fair", "Q") +
      parting(BLOND) +
      crown("M0-30H19L25-48Q10-34 0-54Z", puffs(SUIT, 4.2, [26, -51], [0, -57])),
  },
  DQ: {
    behind: disc(BLACK, 0, -8, 38) + puffs(BLACK, 12, [14, -36], [30, -26], [37, -9], [35, 9], [25, 22]),
    head:
      face("brown", "Q") +
      parting(BLACK) +
      mirrored(line(GOLD, 2.2, "M29 11a6 6 0 1 0 .1 0")) +
      crown("M0-27Q14-27 23-23L32-44L18-37L15-54L6-41L0-61Z", flat(SUIT, "M0-42L4-36L0-30L-4-36Z")),
  },
  CQ: {
    behind: puffs(GINGER, 15, [32, -16]),
    head:
      face("fair", "Q") +
      parting(GINGER) +
      puffs(GINGER, 7, [27, 20], [28, 31], [29, 42], [29, 53]) +
      puffs(GOLD, 3.6, [29, 62]) +
      crown("M0-30H20L23-46A9 9 0 0 0 8-46Q8-56 0-60Z", puffs(SUIT, 2.8, [0, -42], [14, -40])),
  },
  SJ: {
    behind: "",
    head:
      face("brown", "J") +
      temples(BLACK) +
      flat(GOLD, "M14-28C12-50 28-62 44-62C44-44 34-32 14-28Z") +
      flat(SUIT, "M-28-18L-24-48H20L28-18Z") +
      line(CREAM, 6, "M-27-20H27") +
      disc(GOLD, 0, -35, 4.5),
  },
  HJ: {
    behind: flat(BROWN, "M-30-20H30Q42 24 26 28H-26Q-42 24-30-20Z"),
    head:
      face("olive", "J") +
      swept(BROWN) +
      flat(GOLD, "M-14-36C-22-50-34-58-48-56C-46-42-34-32-14-36Z") +
      flat(SUIT, "M-28-22C-44-50 22-60 42-36Q44-24 28-22Z") +
      line(GOLD, 5, "M-27-23H27") +
      disc(GOLD, -17, -34, 4.5),
  },
  DJ: {
    behind: puffs(BLOND, 8, [28, -14], [30, -4]),
    head:
      face("fair", "J") +
      swept(BLOND) +
      flat(SUIT, "M-28-26L0-60L28-26Z") +
      flat(GOLD, "M-29-19L-38-38L0-29L38-38L29-19Z") +
      disc(GOLD, 0, -59, 4),
  },
  CJ: {
    behind: puffs(BLACK, 8, [28, -14], [32, -3], [31, 10], [27, 20]),
    head:
      face("tan", "J") +
      temples(BLACK) +
      mirrored(flat(BLACK, "M0 17Q7 15 13 20Q6 22 0 19.5Z")) +
      flat(SUIT, "M-27-22C-28-58 28-58 27-22Z") +
      line(SUIT, 7, "M-38-21H38") +
      line(GOLD, 4, "M-24-28H24") +
      flat("#35a884", "M16-28C8-46 18-60 32-63C38-48 32-34 16-28Z") +
      line(CREAM, 1.2, "M16-28L28-54"),
  },
};
