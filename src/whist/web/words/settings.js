/** Each setting's label and help, as shown in Settings, on the Information screen and at a friends' table. */

import { BACKS } from "../art/cards.js";
import { LEVEL_NAMES } from "./cards.js";

/** @import { Key } from "../ui/settings.js" */

/**
 * @typedef {object} Entry
 * @property {string} label
 * @property {string} help
 * @property {Record<string, string>} [names] A label for each value. An on-off setting has none.
 */

/** @type {Record<Key, Entry>} */
export const SETTING_LABELS = {
  theme: {
    label: "Theme",
    help: "The colour of the cloth.",
    names: {
      green: "Green",
      blue: "Blue",
      merlot: "Merlot",
      "dark-red": "Dark red",
      "light-blue": "Light blue",
      black: "Black",
      purple: "Purple",
      teal: "Teal",
      pink: "Pink",
      orange: "Orange",
      "dark-blue": "Dark blue",
      "dark-green": "Dark green",
      charcoal: "Charcoal",
    },
  },
  deck: {
    label: "Deck",
    help: "The design on the backs of the cards.",
    names: Object.fromEntries(BACKS.map((back) => [back.id, back.name])),
  },
  cards: {
    label: "Cards",
    help: "Court figures, or a plainer face.",
    names: { classic: "Classic", modern: "Modern" },
  },
  mobileCards: { label: "Mobile cards", help: "Thinner cards with larger indices." },
  fourColour: {
    label: "Four-colour suits",
    help: "A colour for each suit, chosen for colour-blind eyes too.",
  },
  handDisplay: {
    label: "Hand display",
    help: "Stacked puts a large hand in two rows.",
    names: { row: "One row", stacked: "Stacked" },
  },
  sortOrder: {
    label: "Card sort order",
    help: "Of each suit, from the left.",
    names: { ascending: "Ascending", descending: "Descending" },
  },
  trumpsFirst: { label: "Trumps first", help: "Hold your trumps on the left of your hand." },
  orientation: {
    label: "Orientation",
    help: "Keep the game one way up, however the device is held.",
    names: {
      device: "Follow the device",
      portrait: "Portrait",
      "landscape-left": "Landscape left",
      "landscape-right": "Landscape right",
      landscape: "Landscape free",
    },
  },

  sound: { label: "Sound", help: "Soft sounds for the cards, your turn and the result." },
  speed: { label: "Speed", help: "How quickly the cards move.", names: { normal: "Normal", fast: "Fast" } },
  singleClick: { label: "Single click play", help: "When off, one tap raises a card and a second plays it." },
  drag: { label: "Allow card drag", help: "Drag a card to the centre to play it." },
  autoPlay: {
    label: "Auto play",
    help: "Play your card for you when you have no choice.",
    names: { "last-trick": "Last trick", "only-card": "Only legal card", off: "Off" },
  },
  claim: { label: "Claim tricks", help: "Offer a Claim button when the rest are surely yours." },
  startingHands: {
    label: "Show starting hands",
    help: "All four hands as dealt, once a hand is over.",
    names: { review: "From review", never: "Never", always: "Always" },
  },
  memoryAid: {
    label: "Memory aid",
    help: "In solo games, show the trumps still out and who has run out of a suit.",
  },
  pointers: { label: "Pointers", help: "A few notes for a newcomer to the table." },

  level: { label: "CPU level", help: "How well your opponents play.", names: LEVEL_NAMES },
  partnerLevel: {
    label: "Partner’s level",
    help: "Same matches the opponents.",
    names: { same: "Same", ...LEVEL_NAMES },
  },
  target: { label: "Win target", help: "Points needed to win a game.", names: { 5: "5", 7: "7", 9: "9" } },
  trumps: { label: "Trumps", help: "When off, every hand is at no-trumps." },
  trumpType: {
    label: "Trump type",
    help: "The dealer’s last card sets trumps, or the suits take turns.",
    names: {
      last_card: "Last card",
      alternate: "Alternate",
      alternate_no_trumps: "Alternate with no-trumps",
    },
  },
  honours: {
    label: "Honours",
    help: "Points for the top trumps. Only traditional honours can win a game.",
    names: { off: "Off", capped: "On", traditional: "Traditional" },
  },
  rubber: { label: "Rubber", help: "Play the best of three games." },
};

/** @type {Record<"look" | "rules" | "play", {title: string, keys: Key[]}>} */
export const GROUPS = {
  look: {
    title: "Look",
    keys: [
      "theme",
      "cards",
      "mobileCards",
      "fourColour",
      "handDisplay",
      "sortOrder",
      "trumpsFirst",
      "deck",
      "orientation",
    ],
  },
  rules: {
    title: "Rules",
    keys: ["level", "partnerLevel", "target", "trumps", "trumpType", "honours", "rubber"],
  },
  play: {
    title: "Play",
    keys: [
      "sound",
      "speed",
      "singleClick",
      "drag",
      "autoPlay",
      "claim",
      "startingHands",
      "memoryAid",
      "pointers",
    ],
  },
};
