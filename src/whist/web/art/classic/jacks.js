/** The four jacks. */

import { line, mirrored, moved, shape } from "../svg.js";
import { CROWNS } from "./crowns.js";
import { face, NECK, profile } from "./faces.js";
import { head, holding, robe } from "./figure.js";
import { FAR, fringe, MOUSTACHES, NEAR } from "./hair.js";
import { fist, pinch } from "./hands.js";
import { AUBURN, BLUE, BROWN, GOLD, GREEN, INK, RED, WHITE } from "./inks.js";
import { beads, braid, cloth, combed, jewel, ribbon } from "./ornament.js";
import { ARROW, AXE, HALBERD, MACE, SPRIG } from "./regalia.js";

const COLLAR = "M-18 114C-6 128 18 127 29 110";

/** @type {(colour: string) => string} Puffed and pleated shoulders. */
const puffs = (colour) =>
  mirrored(combed(colour, 6, "M52 106C56 140 58 160 58 215", "M76 110C112 124 118 160 112 215"));

/** @type {Record<string, import("./figure.js").Figure>} */
export const JACKS = {
  SJ: {
    facesRight: true,
    seam: "rising",
    sash: (seam) => braid("check", INK, GOLD, 11, seam, RED),
    parts: [
      robe(
        cloth("stripes"),
        shape(cloth("sprigs"), "M-50 100H50L42 215H-42Z"),
        mirrored(braid("tooth", INK, WHITE, 9, "M52 105C44 150 44 180 50 215", GOLD)),
        braid("S", INK, GOLD, 12, "M2 122C2 150 2 180 2 215", RED),
      ),
      head(NECK),
      braid("lozenge", BLUE, WHITE, 10, COLLAR, GOLD),
      head(profile(BLUE, "straight"), MOUSTACHES.profile(GOLD), NEAR.profile(GOLD), CROWNS.SJ),
      holding(-58, 150, fist(BLUE, MACE)),
    ],
  },
  HJ: {
    seam: "rising",
    sash: (seam) => braid("tooth", RED, GOLD, 11, seam, BLUE),
    parts: [
      moved("translate(55 156) scale(-1 1)", AXE),
      robe(
        cloth("damask"),
        puffs(GOLD),
        shape(cloth("quilt"), "M-26 112H30L16 215H-14Z"),
        mirrored(braid("H", WHITE, RED, 11, "M54 106C52 150 54 180 58 215", INK)),
        mirrored(braid("chevron", GOLD, BLUE, 9, "M30 100C30 150 20 180 12 215")),
      ),
      head(NECK),
      ribbon(RED, 8, COLLAR),
      beads(WHITE, 6, "M-19 120C-6 134 20 133 32 115"),
      head(profile(BROWN, "straight"), NEAR.profile(BROWN), CROWNS.HJ),
      holding(-56, 160, pinch(BLUE, SPRIG)),
    ],
  },
  DJ: {
    seam: "rising",
    sash: (seam) => braid("flower", RED, WHITE, 12, seam, GOLD),
    parts: [
      robe(
        cloth("motley"),
        puffs(RED),
        mirrored(braid("lozenge", GOLD, INK, 9, "M54 106C52 150 54 180 58 215", WHITE)),
        braid("D", GOLD, BLUE, 14, "M42 102C26 146-6 170-40 205", GOLD),
      ),
      head(FAR.bobbed(GOLD), NECK),
      combed(
        WHITE,
        6,
        "M-12 113C-18 117-24 120-30 123",
        "M5 122C4 127 3 132 2 139",
        "M22 110C28 114 35 117 42 120",
      ),
      head(face({ jaw: "oval", nose: "straight", brows: "level", iris: BLUE, gaze: 1.6, smile: 1 })),
      head(NEAR.bobbed(GOLD), fringe(GOLD), CROWNS.DJ),
      holding(-57, 152, fist(BLUE, HALBERD)),
    ],
  },
  CJ: {
    facesRight: true,
    seam: "level",
    sash: (seam) => braid("lozenge", GOLD, BLUE, 11, seam, GOLD),
    parts: [
      robe(
        cloth("scales"),
        puffs(BLUE),
        shape(INK, "M-20 112H24L18 215H-14Z"),
        line(
          WHITE,
          1.4,
          "M-12 132L16 142L-12 152L16 162L-12 172L16 182M16 132L-12 142L16 152L-12 162L16 172L-12 182",
        ),
        moved("translate(2 0)", mirrored(braid("C", GOLD, RED, 12, "M28 100C24 150 22 180 20 215"))),
        mirrored(braid("wave", INK, WHITE, 9, "M56 106C54 150 56 180 60 215", RED)),
      ),
      head(FAR.ringlets(AUBURN), NECK),
      braid("tooth", INK, GOLD, 9, COLLAR, WHITE),
      jewel(GREEN, 4, 126, 5.5),
      head(face({ jaw: "square", nose: "straight", brows: "arched", iris: GREEN, gaze: -1, smile: 0.6 })),
      head(MOUSTACHES.slight(BROWN), NEAR.ringlets(AUBURN), CROWNS.CJ),
      holding(-58, 148, fist(RED, ARROW)),
    ],
  },
};
