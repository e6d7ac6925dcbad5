/**
 * The traditional suit signs, about 100 units high and centred on the origin.
 * @type {Record<string, string>}
 */
export const SUIT_PATHS = {
  S: "M0-50C10-30 43-14 43 11C43 35 13 40 4 20C5 35 9 44 18 50L-18 50C-9 44-5 35-4 20C-13 40-43 35-43 11C-43-14-10-30 0-50Z",
  H: "M0 49C-10 27-46 4-46-22C-46-52-8-56 0-25C8-56 46-52 46-22C46 4 10 27 0 49Z",
  D: "M0-52Q17-23 41 0Q17 23 0 52Q-17 23-41 0Q-17-23 0-52Z",
  C: "M-9-6A22.5 22.5 0 1 1 9-6A22.5 22.5 0 1 1 4 18C5 35 9 44 18 50L-18 50C-9 44-5 35-4 18A22.5 22.5 0 1 1-9-6Z",
};
