/** The four jacks. */

import { line, mirrored, moved, shape } from "../svg.js";
import { CROWNS } from "./crowns.js";
import { face, NECK, profile } from "./faces.js";
import { head, holding, SEAM, shoulders } from "./figure.js";
import { FAR, fringe, MOUSTACHES, NEAR } from "./hair.js";
import { AUBURN, BLUE, BROWN, GOLD, GREEN, INK, RED, WHITE } from "./inks.js";
import { beads, braid, cloth, combed, jewel, ribbon } from "./ornament.js";
import { ARROW, AXE, fist, HALBERD, MACE, pinch, SPRIG } from "./regalia.js";

const COLLAR = "M-18 114C-6 128 18 127 29 110";

/** @type {(colour: string) => string} Puffed and pleated shoulders. */
const puffs = (colour) =>
  mirrored(combed(colour, 6, "M52 116C56 140 58 160 58 215", "M76 119C112 128 118 160 112 215"));

/** @type {Record<string, import("./figure.js").Figure>} */
export const JACKS = {
  SJ: {
    facesRight: true,
    sash: braid("check", INK, GOLD, 11, SEAM, RED),
    parts: [
      shoulders(cloth("stripes")),
      shape(cloth("sprigs"), "M-50 115L-18 104H22L50 115L42 215H-42Z"),
      mirrored(braid("tooth", INK, WHITE, 9, "M52 115C44 150 44 180 50 215", GOLD)),
      braid("S", INK, GOLD, 12, "M2 126C2 150 2 180 2 215", RED),
      head(NECK),
      braid("lozenge", BLUE, WHITE, 10, COLLAR, GOLD),
      head(profile(BLUE, "straight"), MOUSTACHES.profile(GOLD), NEAR.profile(GOLD), CROWNS.SJ),
      holding(-58, 150, fist(BLUE, MACE)),
    ],
  },
  HJ: {
    sash: braid("tooth", RED, GOLD, 11, SEAM, BLUE),
    parts: [
      moved("translate(60 156) scale(-1 1)", AXE),
      shoulders(cloth("damask")),
      puffs(GOLD),
      shape(cloth("quilt"), "M-26 112H30L16 215H-14Z"),
      mirrored(braid("H", WHITE, RED, 11, "M54 116C52 150 54 180 58 215", INK)),
      mirrored(braid("chevron", GOLD, BLUE, 9, "M30 110C30 150 20 180 12 215")),
      head(NECK),
      ribbon(RED, 8, COLLAR),
      beads(WHITE, 6, "M-19 120C-6 134 20 133 32 115"),
      head(profile(BROWN, "straight"), NEAR.profile(BROWN), CROWNS.HJ),
      holding(-56, 156, pinch(BLUE, SPRIG)),
    ],
  },
  DJ: {
    sash: braid("flower", RED, WHITE, 12, SEAM, GOLD),
    parts: [
      shoulders(cloth("motley")),
      puffs(RED),
      mirrored(braid("lozenge", GOLD, INK, 9, "M54 116C52 150 54 180 58 215", WHITE)),
      braid("D", GOLD, BLUE, 14, "M42 112C26 146-6 170-40 205", GOLD),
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
    sash: braid("lozenge", GOLD, BLUE, 11, SEAM, GOLD),
    parts: [
      shoulders(cloth("scales")),
      puffs(BLUE),
      shape(INK, "M-20 112H24L18 215H-14Z"),
      line(
        WHITE,
        1.4,
        "M-12 132L16 142L-12 152L16 162L-12 172L16 182M16 132L-12 142L16 152L-12 162L16 172L-12 182",
      ),
      moved("translate(2 0)", mirrored(braid("C", GOLD, RED, 12, "M28 110C24 150 22 180 20 215"))),
      mirrored(braid("wave", INK, WHITE, 9, "M56 116C54 150 56 180 60 215", RED)),
      head(FAR.ringlets(AUBURN), NECK),
      braid("tooth", INK, GOLD, 9, COLLAR, WHITE),
      jewel(GREEN, 4, 126, 5.5),
      head(face({ jaw: "square", nose: "straight", brows: "arched", iris: GREEN, gaze: -1, smile: 0.6 })),
      head(MOUSTACHES.slight(BROWN), NEAR.ringlets(AUBURN), CROWNS.CJ),
      holding(-58, 150, fist(RED, ARROW)),
    ],
  },
};
