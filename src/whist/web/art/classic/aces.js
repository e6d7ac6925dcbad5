/** The aces. By custom the ace of spades is the grandest. */

import { SUIT_PATHS } from "../suits.js";
import { around, disc, flat, group, line, mirrored, moved, stamp } from "../svg.js";
import { GOLD, WHITE } from "./inks.js";
import { dots, woven } from "./ornament.js";

const OLD_GOLD = "#b98a22";

const FLOURISH = mirrored(
  line(
    WHITE,
    1.3,
    "M0 14C4-2 22-10 28 2C33 13 21 21 16 14C13 9 19 5 22 9M0 6C1-6 14-8 13-16C12-21 6-20 7-16",
    'stroke-linecap="round"',
  ),
  flat(WHITE, "M14-5Q18-13 24-11Q21-5 14-5M5 5Q12 4 12 11Q6 11 5 5"),
);

/** @type {(suit: string, scale: number) => string} A pip with a fine line inside its edge. */
const engraved = (suit, scale) =>
  moved(
    `scale(${scale})`,
    stamp(SUIT_PATHS[suit]),
    group(
      `fill="none" stroke="${WHITE}" stroke-width="1"`,
      stamp(SUIT_PATHS[suit], 0, suit === "H" ? -1.5 : 0, 0.86),
    ),
  );

const BOUGH = "M4 100C56 98 92 56 80-8";

const SPADES =
  mirrored(line(OLD_GOLD, 1.2, BOUGH), woven("laurel", OLD_GOLD, 17, BOUGH, 12)) +
  stamp(SUIT_PATHS.S, 0, 0, 1.55) +
  moved(
    "scale(1.55)",
    line(GOLD, 0.8, "M0-41C10-24 39-11 39 11C39 30 16 35 7 18M0-41C-10-24-39-11-39 11C-39 30-16 35-7 18"),
    FLOURISH,
    flat(GOLD, "M0-30Q6-21 0-8Q-6-21 0-30M0 17l3 6l-3 13l-3-13z"),
  ) +
  flat(OLD_GOLD, "M-17-90L-24-112L-10-102L0-118L10-102L24-112L17-90ZM-17-87H17V-83H-17Z") +
  mirrored(disc(OLD_GOLD, 25, -115, 3)) +
  disc(OLD_GOLD, 0, -121, 3) +
  disc(OLD_GOLD, 0, 100, 4);

const ROSETTE =
  around(4, flat(WHITE, "M0-3Q7-9 0-17Q-7-9 0-3"), flat(GOLD, "M3-3Q4-9 9-9Q9-4 3-3")) + disc(GOLD, 0, 0, 2);

const HALO =
  line(OLD_GOLD, 1.2, "M0-72A72 72 0 0 1 0 72A72 72 0 0 1 0-72") +
  dots(OLD_GOLD, 2.6, 6.8, "M0-78A78 78 0 0 1 0 78A78 78 0 0 1 0-78") +
  around(
    2,
    mirrored(
      line(
        OLD_GOLD,
        1.5,
        "M0-84C8-100 26-100 27-89C27-82 18-82 19-88M27-86Q36-86 43-76",
        'stroke-linecap="round"',
      ),
    ),
    flat(OLD_GOLD, "M0-90Q10-104 0-120Q-10-104 0-90"),
  );

/** @type {Record<string, string>} */
const DEVICES = {
  H: moved("translate(0 7)", engraved("H", 1.14)) + ROSETTE,
  D: engraved("D", 1.24) + ROSETTE,
  C: moved("translate(0 -4)", stamp(SUIT_PATHS.C, 0, 0, 1.16), ROSETTE),
};

/** @type {(suit: string) => string} */
export const ace = (suit) => (suit === "S" ? SPADES : moved("scale(1.06)", HALO, DEVICES[suit]));
