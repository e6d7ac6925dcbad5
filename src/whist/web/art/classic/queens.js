/** The four queens. */

import { mirrored, shape } from "../svg.js";
import { CROWNS } from "./crowns.js";
import { face, NECK } from "./faces.js";
import { head, holding, robe } from "./figure.js";
import { FAR, NEAR, parted } from "./hair.js";
import { pinch } from "./hands.js";
import { AUBURN, BLUE, BROWN, GOLD, GREEN, INK, RED, SKIN, WHITE } from "./inks.js";
import { beads, braid, cloth, combed, ermine, jewel } from "./ornament.js";
import { DAISY, ROSE, SCEPTRE, TULIP } from "./regalia.js";

/** @type {(fill: string) => string} */
const veil = (fill) => shape(fill, "M-22-28C-42-18-36 22-48 50H56C42 22 48-18 27-28Z");

/** @type {(colour: string) => string} */
const earring = (colour) => jewel(colour, 23, 15, 2.8) + shape(WHITE, "M23 18C28 25 18 25 23 18Z");

const BOSOM = shape(SKIN, "M-8 104L-32 111Q-28 146 2 146Q32 146 36 110L18 102Z");
const THROAT = head(NECK);
const PEARLS = beads(WHITE, 3.2, "M-10 114C-8 130 18 130 21 110");

/** @type {Record<string, import("./figure.js").Figure>} */
export const QUEENS = {
  SQ: {
    facesRight: true,
    seam: "falling",
    sash: (seam) => braid("flower", GOLD, INK, 12, seam, GOLD),
    parts: [
      head(veil(INK)),
      robe(
        cloth("sprigs"),
        shape(cloth("quilt"), "M-36 130H38L20 215H-20Z"),
        mirrored(braid("S", INK, WHITE, 12, "M42 104C46 150 34 180 22 215", RED)),
        mirrored(braid("tooth", INK, GOLD, 8, "M80 111C90 146 88 180 80 215")),
      ),
      BOSOM,
      THROAT,
      braid("lozenge", RED, GOLD, 8, "M-32 110C-30 156 34 156 36 109"),
      PEARLS,
      head(braid("lozenge", GOLD, RED, 7, "M-25-24C-35-6-26 20-34 42", GOLD)),
      head(
        face({ jaw: "oval", nose: "fine", brows: "arched", iris: BLUE, gaze: 1.4, kind: "lady" }),
        parted(BROWN),
      ),
      head(braid("lozenge", GOLD, RED, 7, "M27-24C39-6 28 20 38 42", GOLD), CROWNS.SQ),
      holding(60, 154, pinch(RED, SCEPTRE)),
    ],
  },
  HQ: {
    seam: "rising",
    sash: (seam) => braid("laurel", GOLD, BLUE, 12, seam, WHITE),
    parts: [
      head(veil(cloth("damask"))),
      robe(
        cloth("damask"),
        shape(cloth("scales"), "M-40 130H42L14 215H-14Z"),
        mirrored(ermine(14, "M48 104C50 150 32 180 16 215", GOLD)),
        mirrored(braid("wave", GOLD, INK, 9, "M82 112C92 146 90 180 82 215")),
      ),
      BOSOM,
      braid("H", RED, WHITE, 9, "M-34 111C-30 158 34 158 38 110", GOLD),
      head(FAR.waved(GOLD)),
      THROAT,
      PEARLS,
      jewel(RED, 5, 129, 4),
      head(face({ jaw: "round", nose: "fine", brows: "arched", iris: BLUE, smile: 1.2, kind: "lady" })),
      head(NEAR.waved(GOLD), parted(GOLD), CROWNS.HQ),
      holding(-58, 162, pinch(BLUE, ROSE)),
    ],
  },
  DQ: {
    seam: "falling",
    sash: (seam) => braid("chevron", GOLD, RED, 12, seam, INK),
    parts: [
      mirrored(beads(WHITE, 5, "M30 70C48 64 66 76 66 92C66 104 56 116 44 122")),
      mirrored(
        combed(
          WHITE,
          6,
          "M8 112C14 98 22 84 30 71",
          "M16 118C30 104 46 90 58 76",
          "M22 124C36 116 52 108 65 98",
          "M24 128C32 126 40 124 48 120",
        ),
      ),
      robe(
        cloth("scales"),
        shape(cloth("trellis"), "M-40 130H42L24 215H-24Z"),
        mirrored(braid("D", WHITE, RED, 14, "M44 105C52 150 42 180 26 215", INK)),
        mirrored(braid("check", BLUE, WHITE, 8, "M80 111C90 146 88 180 80 215", RED)),
      ),
      BOSOM,
      THROAT,
      braid("tooth", RED, GOLD, 8, "M-32 110C-30 156 34 156 36 109"),
      beads(RED, 3.4, "M-10 114C-8 130 18 130 21 110"),
      head(shape(AUBURN, "M-24-24C-38-8-32 14-20 18H26C44 14 44-14 28-25Z")),
      head(
        face({
          jaw: "oval",
          nose: "straight",
          brows: "arched",
          iris: GREEN,
          gaze: -1.2,
          smile: 0.8,
          kind: "lady",
        }),
      ),
      head(parted(AUBURN), earring(BLUE), CROWNS.DQ),
      holding(62, 162, pinch(BLUE, TULIP)),
    ],
  },
  CQ: {
    facesRight: true,
    seam: "rising",
    sash: (seam) => braid("wave", GOLD, RED, 12, seam, WHITE),
    parts: [
      head(
        combed(WHITE, 5, "M-22-28C-42-18-34 22-48 50", "M0-28C0-10 0 22 0 50", "M27-28C48-18 42 22 56 50"),
      ),
      robe(
        cloth("trellis"),
        shape(cloth("stripes"), "M-40 130H42L24 215H-24Z"),
        mirrored(braid("C", INK, GOLD, 13, "M46 104C40 150 42 180 50 215", WHITE)),
      ),
      BOSOM,
      THROAT,
      ermine(10, "M-34 111C-30 158 34 158 38 110"),
      PEARLS,
      jewel(GREEN, 2, 147, 6.5),
      head(braid("chevron", GOLD, BROWN, 8, "M-24-8C-28 14-22 40-28 70")),
      head(
        face({
          jaw: "round",
          nose: "fine",
          brows: "level",
          iris: BROWN,
          gaze: 0.4,
          smile: 0.9,
          kind: "lady",
        }),
      ),
      head(
        braid("chevron", GOLD, BROWN, 9, "M27 0C30 20 24 44 30 76"),
        parted(BROWN),
        jewel(RED, 28, 9, 6),
        CROWNS.CQ,
      ),
      holding(-60, 160, pinch(RED, DAISY)),
    ],
  },
};
