/** Crowns and caps, in the faces' coordinates. They sit on the brow at y = -18. */

import { disc, line, mirrored, moved, shape } from "../svg.js";
import { BLUE, GOLD, GREEN, INK, RED, WHITE } from "./inks.js";
import { beads, braid, combed, dots, ermine, jewel, ribbon } from "./ornament.js";

const RIM = "M-29-19C-12-24 12-24 29-19";
const LILY = "M0-11C5-6 4-3 2 0C7-6 12 1 6 3L3 2V8H-3V2L-6 3C-12 1-7-6-2 0C-4-3-5-6 0-11Z";
const CROSS = "M-4-9H4L1.5-2.5L7.5-5V3L1.5.5L4 8H-4L-1.5.5L-7.5 3V-5L-1.5-2.5Z";
const TREFOIL = "M-2-1.5A4.2 4.2 0 1 1 2-1.5A3.8 3.8 0 1 1 2 3L3 8H-3L-2 3A3.8 3.8 0 1 1-2-1.5Z";

/** @type {(...parts: string[]) => string} Centres headwear on the skull, just behind the eyes. */
const worn = (...parts) => moved("translate(2.5 0)", ...parts);

/** @type {(d: string, x: number, y: number, angle: number, scale?: number) => string} */
const finial = (d, x, y, angle, scale = 1) =>
  moved(`translate(${x} ${y}) rotate(${angle}) scale(${scale})`, shape(GOLD, d));

/** @type {(colour: string) => string} */
const velvet = (colour) => shape(colour, "M-28-24C-40-52 40-52 28-24Z");

const COPED = shape(GOLD, "M-29-22L-35-37Q-24-27-17-38Q-9-28 0-39Q9-28 17-38Q24-27 35-37L29-22Z");
const TIARA = "M-26-22C-12-28 12-28 26-22";

export const CROWNS = {
  SK: worn(
    velvet(BLUE),
    mirrored(finial(LILY, 33, -39, 22, 0.8), disc(WHITE, 17, -41, 3)),
    finial(LILY, 0, -41, 0),
    COPED,
    braid("lozenge", GOLD, RED, 7, RIM),
    mirrored(jewel(RED, 17, -31, 2.6)),
  ),
  HK: worn(
    velvet(RED),
    mirrored(ribbon(GOLD, 4, "M27-26C42-46 16-52 0-42"), beads(WHITE, 2.8, "M31-31C38-46 16-51 4-44")),
    mirrored(finial(LILY, 19, -32, 10, 0.8)),
    finial(CROSS, 0, -36, 0, 1.3),
    ermine(9, RIM),
    jewel(BLUE, 0, -37, 3),
  ),
  DK: worn(
    shape(RED, "M-27-24L-33-43Q0-50 33-43L27-24Z"),
    shape(GOLD, "M-29-21L-37-45L-22-31L-18-47L-8-32L0-49L8-32L18-47L22-31L37-45L29-21Z"),
    mirrored(disc(WHITE, 37, -46, 2.8), disc(WHITE, 18, -48, 2.8), jewel(RED, 15.5, -32, 2.6)),
    disc(WHITE, 0, -49, 2.8),
    jewel(BLUE, 0, -33, 3.6),
    ribbon(BLUE, 7, RIM),
    dots(GOLD, 3.6, 6.5, RIM),
  ),
  CK: worn(
    velvet(RED),
    mirrored(finial(TREFOIL, 34, -39, 24, 0.85), finial(TREFOIL, 18, -42, 10, 0.9)),
    finial(TREFOIL, 0, -43, 0),
    COPED,
    braid("chevron", GOLD, INK, 7, RIM),
    jewel(GREEN, 0, -24, 5.5),
  ),
  SQ: worn(
    shape(INK, "M-24-26L-27-41Q0-49 27-41L24-26Z"),
    shape(GOLD, "M-26-24L-31-43Q-20-30-15-45Q-7-32 0-48Q7-32 15-45Q20-30 31-43L26-24Z"),
    mirrored(disc(WHITE, 31, -44, 2.5), disc(WHITE, 15, -46, 2.5), jewel(BLUE, 14, -34, 2.5)),
    disc(WHITE, 0, -49, 2.5),
    jewel(RED, 0, -35, 3.2),
    braid("lozenge", WHITE, BLUE, 5.5, TIARA),
  ),
  HQ: worn(
    shape(RED, "M-24-26C-28-48 28-48 24-26Z"),
    mirrored(finial(LILY, 25, -33, 22, 0.85), ribbon(GOLD, 1.5, "M12-28L14-39"), disc(WHITE, 14, -41, 2.8)),
    finial(LILY, 0, -38, 0, 1.15),
    ribbon(GOLD, 6, TIARA),
    dots(RED, 3.2, 5.9, TIARA),
  ),
  DQ: worn(
    beads(WHITE, 3.6, "M-29-28C-30-55 30-55 29-27"),
    combed(
      GOLD,
      6,
      "M-24-23C-26-26-28-29-28-32",
      "M-12-26C-14-32-16-38-18-43",
      "M0-27C0-33 0-40 0-47",
      "M12-26C14-32 16-38 18-43",
      "M24-23C26-26 28-29 28-32",
    ),
    shape(RED, "M0-45L5.5-37L0-29L-5.5-37Z"),
    mirrored(shape(BLUE, "M16-40L18.5-33.5L13.5-29L11-35Z")),
    braid("tooth", GOLD, RED, 5.5, TIARA),
  ),
  CQ: worn(
    shape(BLUE, "M-24-26C-28-46 28-46 24-26Z"),
    mirrored(finial(TREFOIL, 26, -35, 20, 0.85), finial(CROSS, 13.5, -35, 8, 0.7)),
    finial(TREFOIL, 0, -41, 0, 1.1),
    shape(GOLD, "M-26-23L-26-31Q-18-26-13-32Q-6-28 0-35Q6-28 13-32Q18-26 26-31L26-23Z"),
    beads(WHITE, 3.6, TIARA),
  ),
  SJ: worn(
    shape(RED, "M-23-20L-33-43Q0-52 34-41L29-18Z"),
    braid("wave", GOLD, BLUE, 7, "M-33-42C-12-49 14-48 34-40"),
    line(GOLD, 1.6, "M-19-26L-23-39M-9-27L-11-41M2-27V-42M12-26L14-41M21-25L25-38"),
    braid("check", INK, GOLD, 7, "M-24-18C-8-23 14-23 30-17"),
  ),
  HJ: worn(
    combed(WHITE, 4, "M10-34C10-54 28-58 44-48", "M20-30C24-42 34-40 44-48"),
    shape(RED, "M-23-20C-50-32-26-50 4-47C34-46 46-28 29-18Z"),
    line(INK, 0.7, "M-17-24Q-26-34-18-42M-4-25Q-8-36-1-45M10-25Q12-35 14-44"),
    braid("lozenge", BLUE, GOLD, 7, "M-24-18C-8-23 14-23 30-17"),
    jewel(BLUE, 22, -26, 6),
  ),
  DJ: worn(
    shape(BLUE, "M-25-24C-28-54 28-54 26-24Z"),
    line(GOLD, 1.2, "M0-46V-30M-4-46Q-15-42-16-30M4-46Q15-42 16-30"),
    disc(GOLD, 0, -48, 3.4),
    shape(RED, "M-28-17L-37-34L-22-37L-19-31L-15-38H15L19-31L22-37L37-34L29-17Q0-26-28-17Z"),
    dots(GOLD, 2.6, 5, "M-30-30Q0-36 31-30"),
    ribbon(GOLD, 3.5, RIM),
  ),
  CJ: worn(
    shape(RED, "M-27-20C-42-40-10-52 14-46C36-42 42-30 29-19Z"),
    braid("laurel", GOLD, INK, 8, RIM),
    combed(GREEN, 3, "M-18-27C-22-50 12-58 42-45", "M-18-27C-2-34 12-46 42-45"),
    line(GOLD, 1, "M-18-27C-12-42 12-52 42-45"),
    jewel(RED, -17, -26, 5.5),
  ),
};
