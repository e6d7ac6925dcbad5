/** The classic pack is printed in few inks, as English packs always were. */

export const INK = "#1b1930";
export const RED = "#cb1f2d";
export const GOLD = "#f4bd32";
export const BLUE = "#2352a3";
export const GREEN = "#2c7d55";
export const WHITE = "#fffefa";
export const STEEL = "#d5e1ee";
export const SKIN = "#fdebd6";
export const SHADE = "#f3cfae";
export const AUBURN = "#cf7430";
export const BROWN = "#94582f";

/** The attributes of a group whose shapes are outlined like a woodcut. */
export const OUTLINED = `stroke="${INK}" stroke-width="1.1" stroke-linejoin="round"`;
