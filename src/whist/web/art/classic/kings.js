/** The four kings. */

import { mirrored, moved, shape } from "../svg.js";
import { CROWNS } from "./crowns.js";
import { face, NECK, profile } from "./faces.js";
import { head, holding, robe } from "./figure.js";
import { BEARDS, FAR, MOUSTACHES, NEAR } from "./hair.js";
import { cuff, fist, grip, ORB } from "./hands.js";
import { AUBURN, BLUE, BROWN, GOLD, GREEN, INK, RED, STEEL, WHITE } from "./inks.js";
import { beads, braid, cloth, combed, ermine, jewel } from "./ornament.js";
import { AXE, sword } from "./regalia.js";

/** @type {Record<string, import("./figure.js").Figure>} */
export const KINGS = {
  SK: {
    facesRight: true,
    seam: "falling",
    sash: (seam) => braid("S", INK, GOLD, 13, seam, RED),
    parts: [
      robe(
        cloth("trellis"),
        shape(cloth("stripes"), "M-30 100H32L26 215H-26Z"),
        braid("lozenge", GOLD, INK, 9, "M-34 138C-16 158 16 158 34 138", GOLD),
        mirrored(braid("tooth", RED, GOLD, 9, "M73 112C88 146 84 180 72 215", WHITE)),
        mirrored(ermine(16, "M26 100C48 136 44 176 28 215", RED)),
      ),
      head(
        FAR.rolled(WHITE),
        NECK,
        face({ jaw: "square", nose: "straight", brows: "stern", iris: BLUE, kind: "elder" }),
      ),
      head(BEARDS.forked(WHITE), MOUSTACHES.drooping(WHITE), NEAR.rolled(WHITE), CROWNS.SK),
      holding(59, 152, fist(RED, sword(134))),
    ],
  },
  HK: {
    seam: "rising",
    sash: (seam) => braid("H", RED, WHITE, 13, seam, GOLD),
    parts: [
      combed(BLUE, 6, "M50 92C50 104 52 116 50 130", "M70 92C82 104 92 118 92 136"),
      moved("translate(62 72) rotate(-84)", grip(sword(130))),
      cuff("M48 92C56 94 64 94 72 92"),
      robe(
        cloth("damask"),
        shape(cloth("scales"), "M-44 120H44L28 215H-28Z"),
        mirrored(braid("chevron", GOLD, BLUE, 11, "M46 130C42 160 36 184 28 215", WHITE)),
        shape(BLUE, "M-50 100H52V120L0 140L-50 120Z"),
        ermine(18, "M-62 104C-40 152 42 152 64 104", GOLD),
      ),
      head(
        FAR.rolled(GOLD),
        NECK,
        face({ jaw: "round", nose: "straight", brows: "level", iris: BLUE, smile: 1, kind: "elder" }),
      ),
      head(BEARDS.curled(GOLD), NEAR.rolled(GOLD), CROWNS.HK),
      holding(-50, 162, fist(BLUE, "")),
    ],
  },
  DK: {
    seam: "falling",
    sash: (seam) => braid("D", RED, GOLD, 13, seam, BLUE),
    parts: [
      robe(
        cloth("motley"),
        combed(BLUE, 8, "M-30 100C-46 150-46 180-40 215", "M40 100C20 150 20 180 30 215"),
        braid("wave", GOLD, RED, 12, "M-26 102C-52 140-54 176-44 215", WHITE),
        ermine(17, "M50 100C30 146-4 170-30 215", GOLD),
        braid("lozenge", WHITE, INK, 9, "M-70 110C-88 146-86 180-78 215", GOLD),
      ),
      head(NECK),
      braid("flower", RED, GOLD, 11, "M-24 112C-10 132 20 132 34 108"),
      head(
        profile(BROWN, "hooked"),
        BEARDS.profile(AUBURN),
        MOUSTACHES.profile(AUBURN),
        NEAR.profile(AUBURN),
        CROWNS.DK,
      ),
      holding(55, 152, fist(BLUE, AXE)),
    ],
  },
  CK: {
    seam: "rising",
    sash: (seam) => braid("C", INK, WHITE, 13, seam, GOLD),
    parts: [
      robe(
        cloth("stars"),
        shape(cloth("damask"), "M-40 100H42L30 215H-30Z"),
        mirrored(ermine(12, "M30 112C56 124 88 118 108 160", RED)),
        mirrored(braid("laurel", GOLD, BLUE, 13, "M38 100C44 146 30 180 16 215", GOLD)),
      ),
      beads(GOLD, 5, "M-27 118C-20 156 20 156 28 118"),
      jewel(GREEN, 0, 151, 8),
      head(
        FAR.waved(STEEL),
        NECK,
        face({ jaw: "square", nose: "hooked", brows: "level", iris: BROWN, gaze: 1, kind: "elder" }),
      ),
      head(BEARDS.pointed(STEEL), MOUSTACHES.curled(STEEL), NEAR.waved(STEEL), CROWNS.CK),
      holding(-58, 156, fist(RED, sword(138))),
      moved("translate(65 108)", ORB),
    ],
  },
};
