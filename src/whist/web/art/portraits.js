/** The club's members, drawn with the faces and inks of the classic courts. They look to the left. */

import { CROWNS } from "./classic/crowns.js";
import { face, NECK } from "./classic/faces.js";
import { BEARDS, FAR, fringe, MOUSTACHES, NEAR, parted } from "./classic/hair.js";
import * as inks from "./classic/inks.js";
import { beads, braid, combed, jewel, ribbon } from "./classic/ornament.js";
import { around, disc, flat, group, line, moved, shape } from "./svg.js";

const { AUBURN, BLUE, BROWN, GOLD, GREEN, INK, OUTLINED, RED, SHADE, SKIN, STEEL, WHITE } = inks;
const [DARK, PLUM, SLATE] = ["#4a3a44", "#7b3470", "#39415c"];
const [OLIVE, DEEP] = [
  ["#e9bd90", "#d19c6b"],
  ["#b57c53", "#965f3a"],
];

/** @type {(colour: string) => string} */
const coat = (colour) => shape(colour, "M-10 39C-24 47-50 45-60 72H64C56 45 34 46 21 36Z") + NECK;
/** @type {(colour: string, tie: string) => string} */
const cravat = (colour, tie) =>
  coat(colour) +
  shape(WHITE, "M-12 37L3 46L23 33L25 43L12 72H-6L-15 46Z") +
  line(GOLD, 2.2, "M-17 45L-9 72M27 42L15 72") +
  shape(tie, "M3 50L-9 44V57L3 52L15 57V44Z");
/** @type {(colour: string, motif: string) => string} */
const gown = (colour, motif) =>
  coat(colour) +
  braid(motif, colour, GOLD, 6, "M-20 44C-14 66 22 66 32 42") +
  beads(WHITE, 3.2, "M-9 41C-6 53 16 53 20 38");
/** @type {(colour: string) => string} The hair of a bare head, behind the face. */
const crown = (colour) =>
  combed(colour, 5, "M-24-6C-34-24-20-40-4-39", "M0-10C-2-20-4-30-4-39", "M28 0C42-22 22-42-4-39");
/** @type {(colour: string) => string} */
const bun = (colour) => combed(colour, 6, "M4-34C-2-54 26-56 28-44", "M22-24C34-26 36-38 28-44");
/** @type {(colour: string, x: number, y: number) => string} */
const flower = (colour, x, y) =>
  moved(`translate(${x} ${y})`, around(5, disc(colour, 0, -4.6, 3.8)), disc(GOLD, 0, 0, 2.6));
/** @type {(colour: string, band: string) => string} */
const topHat = (colour, band) =>
  shape(colour, "M-22-22L-25-50Q2-57 30-50L27-22Z") +
  ribbon(band, 6, "M-22-28C-8-25 13-25 27-28") +
  shape(colour, "M-35-25Q2-19 41-25C36-10-30-10-35-25Z");
/** @type {(colour: string) => string} */
const sunHat = (colour) =>
  combed(WHITE, 4, "M12-32C14-52 34-52 48-36", "M18-28C26-38 38-34 48-36") +
  shape(colour, "M-20-26C-22-50 24-50 26-24Z") +
  shape(colour, "M-46-22C-30-36 34-34 50-12C30-14-24-26-46-22Z") +
  flower(WHITE, 20, -29);
const TRICORN =
  shape(SLATE, "M-22-22C-22-56 28-56 28-22Z") +
  shape(SLATE, "M-42-34Q-22-42-8-26Q16-46 47-34Q40-16 27-17Q4-22-8-13Q-14-20-23-17Q-37-19-42-34Z") +
  line(GOLD, 2.4, "M-41-33Q-22-41-8-25Q16-45 46-33") +
  jewel(RED, 24, -28, 4.6);
const TURBAN =
  combed(RED, 5, "M-5-22C-10-16-18-12-24-6", "M6-46C-22-52-40-26-27-8") +
  combed(RED, 7, "M-5-22C6-16 20-12 27 4", "M-12-44C28-58 46-18 29 4") +
  jewel(GREEN, -5, -27, 5.5);
const SPECTACLES = line(
  "#8a5a10",
  1.3,
  "M0 .5a8.5 7.5 0 1 0 17 0a8.5 7.5 0 1 0-17 0Q-3.5-2-7.5 .5a7 7.5 0 1 0-14 0a7 7.5 0 1 0 14 0M17 0L25-2",
);

/** @type {(iris: string, jaw?: "oval" | "round") => string} */
const lady = (iris, jaw = "oval") =>
  face({ jaw, nose: "fine", brows: "arched", iris, smile: 1.2, kind: "lady" });
/** @type {(iris: string, kind?: "elder") => string} */
const gentleman = (iris, kind) =>
  face({ jaw: kind ? "square" : "round", nose: "straight", brows: "level", iris, smile: 1.2, kind });

/** @type {Record<string, {name: string, ground: string, skin?: string[], draw: () => string[]}>} */
export const PORTRAITS = {
  page: {
    name: "The page",
    ground: "#bfdcc4",
    draw: () => [
      FAR.bobbed(GOLD),
      cravat(BLUE, RED),
      gentleman(BLUE),
      NEAR.bobbed(GOLD),
      fringe(GOLD),
      CROWNS.HJ,
    ],
  },
  gardener: {
    name: "The gardener",
    ground: "#f6d9a0",
    draw: () => [
      FAR.waved(AUBURN),
      crown(AUBURN),
      gown(GREEN, "laurel"),
      lady(GREEN, "round"),
      NEAR.waved(AUBURN),
      parted(AUBURN),
      flower(WHITE, 22, -20),
    ],
  },
  poet: {
    name: "The poet",
    ground: "#f3c9c0",
    skin: DEEP,
    draw: () => [FAR.ringlets(DARK), cravat(GREEN, GOLD), gentleman(BROWN), NEAR.ringlets(DARK), CROWNS.CJ],
  },
  dancer: {
    name: "The dancer",
    ground: "#bcd6ee",
    skin: OLIVE,
    draw: () => [
      bun(DARK),
      crown(DARK),
      gown(RED, "wave"),
      lady(BROWN),
      parted(DARK),
      flower(RED, 25, -16),
      jewel(RED, 24, 18, 3),
    ],
  },
  traveller: {
    name: "The traveller",
    ground: "#f3c9c0",
    draw: () => [
      FAR.ringlets(BROWN),
      gown(BLUE, "lozenge"),
      lady(BLUE),
      NEAR.ringlets(BROWN),
      parted(BROWN),
      sunHat(BLUE),
    ],
  },
  captain: {
    name: "The captain",
    ground: "#bcd6ee",
    draw: () => [FAR.rolled(WHITE), cravat(RED, INK), gentleman(BLUE), NEAR.rolled(WHITE), TRICORN],
  },
  singer: {
    name: "The singer",
    ground: "#f6d9a0",
    skin: DEEP,
    draw: () => [
      FAR.ringlets(DARK),
      crown(DARK),
      gown(PLUM, "flower"),
      lady(BROWN, "round"),
      NEAR.ringlets(DARK),
      parted(DARK),
      beads(GOLD, 4, "M-24-22C-12-36 18-36 31-18"),
    ],
  },
  doctor: {
    name: "The doctor",
    ground: "#bfdcc4",
    draw: () => [
      FAR.bobbed(AUBURN),
      cravat(SLATE, RED),
      gentleman(GREEN),
      MOUSTACHES.curled(AUBURN),
      NEAR.bobbed(AUBURN),
      topHat(SLATE, RED),
    ],
  },
  professor: {
    name: "The professor",
    ground: "#f6d9a0",
    draw: () => [
      FAR.rolled(WHITE),
      cravat(PLUM, GOLD),
      gentleman(BLUE, "elder"),
      BEARDS.pointed(WHITE),
      MOUSTACHES.drooping(WHITE),
      NEAR.rolled(WHITE),
      SPECTACLES,
      CROWNS.DJ,
    ],
  },
  duchess: {
    name: "The duchess",
    ground: "#d9c8ea",
    draw: () => [
      crown(STEEL),
      gown(BLUE, "chevron"),
      lady(BLUE),
      parted(STEEL),
      jewel(BLUE, 24, 18, 3),
      CROWNS.DQ,
    ],
  },
  judge: {
    name: "The judge",
    ground: "#bcd6ee",
    skin: OLIVE,
    draw: () => [
      cravat(GREEN, GOLD),
      gentleman(BROWN, "elder"),
      BEARDS.curled(DARK),
      MOUSTACHES.curled(DARK),
      TURBAN,
    ],
  },
  aunt: {
    name: "The aunt",
    ground: "#bfdcc4",
    draw: () => [
      bun(WHITE),
      crown(WHITE),
      gown(PLUM, "tooth"),
      lady(GREEN, "round"),
      parted(WHITE),
      SPECTACLES,
    ],
  },
};

/**
 * A square picture. It is an image, so that its many shapes stay out of the page.
 * @param {string} id One of `PORTRAITS`.
 */
export function portrait(id) {
  const { ground, skin: [light, shade] = [SKIN, SHADE], draw } = PORTRAITS[id];
  const figure = group(OUTLINED, ...draw())
    .replaceAll(SKIN, light)
    .replaceAll(SHADE, shade);
  const drawing = flat(ground, "M-60-60H70V70H-60Z") + figure;
  const image = new Image();
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-54 -50 114 114">${drawing}</svg>`;
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  image.className = "portrait";
  image.alt = "";
  image.draggable = false;
  return image;
}
