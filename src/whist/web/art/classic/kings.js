/** The four kings. */

import { mirrored, moved, shape } from "../svg.js";
import { CROWNS } from "./crowns.js";
import { face, NECK, profile } from "./faces.js";
import { head, holding, SEAM, shoulders } from "./figure.js";
import { BEARDS, FAR, MOUSTACHES, NEAR } from "./hair.js";
import { AUBURN, BLUE, BROWN, GOLD, GREEN, INK, RED, STEEL, WHITE } from "./inks.js";
import { beads, braid, cloth, combed, ermine, jewel } from "./ornament.js";
import { AXE, fist, ORB, sword } from "./regalia.js";

/** @type {Record<string, import("./figure.js").Figure>} */
export const KINGS = {
  SK: {
    facesRight: true,
    sash: braid("S", INK, GOLD, 13, SEAM, RED),
    parts: [
      shoulders(cloth("trellis")),
      shape(cloth("stripes"), "M-30 110H32L26 215H-26Z"),
      braid("lozenge", GOLD, INK, 9, "M-34 138C-16 158 16 158 34 138", GOLD),
      mirrored(braid("tooth", RED, GOLD, 9, "M76 119C88 146 84 180 72 215")),
      mirrored(ermine(16, "M30 108C48 136 44 176 28 215", RED)),
      head(
        FAR.rolled(WHITE),
        NECK,
        face({ jaw: "square", nose: "straight", brows: "stern", iris: BLUE, kind: "elder" }),
      ),
      head(BEARDS.forked(WHITE), MOUSTACHES.drooping(WHITE), NEAR.rolled(WHITE), CROWNS.SK),
      holding(60, 142, fist(RED, sword(124))),
    ],
  },
  HK: {
    sash: braid("H", RED, WHITE, 13, SEAM, GOLD),
    parts: [
      moved("translate(66 92) rotate(-66)", sword(146)),
      shoulders(cloth("damask")),
      shape(cloth("scales"), "M-36 120H36L24 215H-24Z"),
      mirrored(braid("chevron", GOLD, BLUE, 11, "M52 130C46 160 38 184 30 215", WHITE)),
      ermine(19, "M-62 112C-36 150 38 150 64 112", GOLD),
      shape(BLUE, "M-44 112C-24 134 26 134 46 112L22 104H-18Z"),
      beads(GOLD, 4.5, "M-34 146C-18 166 18 166 34 146"),
      head(
        FAR.rolled(GOLD),
        NECK,
        face({ jaw: "round", nose: "straight", brows: "level", iris: BLUE, smile: 1, kind: "elder" }),
      ),
      head(BEARDS.curled(GOLD), NEAR.rolled(GOLD), CROWNS.HK),
      moved("translate(66 92) rotate(-14) scale(-1 1) rotate(20)", fist(BLUE, "")),
      holding(-52, 160, fist(BLUE, "")),
    ],
  },
  DK: {
    sash: braid("D", RED, GOLD, 13, SEAM, BLUE),
    parts: [
      shoulders(cloth("motley")),
      combed(BLUE, 6, "M-30 110C-36 150-30 180-20 215", "M40 110C20 150 20 180 30 215"),
      braid("wave", GOLD, RED, 12, "M-30 110C-52 140-54 176-44 215", WHITE),
      ermine(17, "M46 110C30 146-4 170-30 215", GOLD),
      braid("lozenge", WHITE, INK, 9, "M-74 120C-88 146-86 180-78 215", GOLD),
      head(NECK),
      braid("flower", RED, GOLD, 11, "M-26 114C-10 132 20 132 38 112"),
      head(
        profile(BROWN, "hooked"),
        BEARDS.profile(AUBURN),
        MOUSTACHES.profile(AUBURN),
        NEAR.profile(AUBURN),
        CROWNS.DK,
      ),
      holding(58, 142, fist(BLUE, moved("translate(0 10)", AXE))),
    ],
  },
  CK: {
    sash: braid("C", INK, WHITE, 13, SEAM, GOLD),
    parts: [
      shoulders(cloth("stars")),
      shape(cloth("damask"), "M-40 110H42L30 215H-30Z"),
      mirrored(braid("laurel", GOLD, BLUE, 13, "M40 111C44 146 30 180 16 215", GOLD)),
      mirrored(ermine(11, "M30 108C56 122 88 116 108 154", RED)),
      beads(GOLD, 5, "M-27 124C-20 156 20 156 28 124"),
      jewel(GREEN, 0, 153, 8),
      head(
        FAR.waved(STEEL),
        NECK,
        face({ jaw: "square", nose: "hooked", brows: "level", iris: BROWN, gaze: 1, kind: "elder" }),
      ),
      head(BEARDS.pointed(STEEL), MOUSTACHES.curled(STEEL), NEAR.waved(STEEL), CROWNS.CK),
      holding(-57, 150, fist(RED, sword(132))),
      moved("translate(64 116)", ORB),
    ],
  },
};
