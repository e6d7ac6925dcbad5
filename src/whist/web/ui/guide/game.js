/** The game itself: its rules, its tactics and its past. */

import { el } from "../dom.js";
import { paragraph, subheading, table, terms, trick } from "./text.js";

export const howToPlay = () => [
  paragraph(
    "Whist is for two pairs. Your partner faces you, and the two of you try to take more of a hand’s thirteen tricks than the pair on your left and right. There is no bidding, and no talking about your cards.",
  ),
  terms([
    [
      "The deal",
      "Everyone gets thirteen cards, ranking from the ace down to the two. Chance picks the first dealer; after that the deal moves to the left.",
    ],
    [
      "Trumps",
      "The dealer’s final card is shown to all, and its suit is trumps for the hand. It goes back among the dealer’s cards at their first turn.",
    ],
    [
      "A trick",
      "The player to the dealer’s left leads whatever they like, and the others each add a card, clockwise. You must play the suit that was led if you have it. If you have none, trump or throw away as you please.",
    ],
    [
      "Winning it",
      "The best trump wins. If nobody trumped, the best card of the suit led does. Whoever wins leads next.",
    ],
    [
      "Claiming",
      "When you are to lead, and the cards that you have seen prove that you can take all the rest yourself, you may claim them without playing on.",
    ],
  ]),
  el(
    "div",
    { class: "guide-examples" },
    trick(
      ["C5", "C9", "CK", "DA"],
      "CK",
      "Hearts are trumps, and a club is led. The king wins: an ace of another suit is only a discard.",
    ),
    trick(
      ["SQ", "SA", "H3", "S6"],
      "H3",
      "Now a spade is led. The third player has none, and the little trump beats even the ace.",
    ),
  ),
];

export const scoring = () => [
  paragraph(
    "A side’s first six tricks are its book, and count for nothing. Every further trick is a point, so only one side scores for tricks in a hand. The game goes to the first side to reach the target: 5, unless you choose 7 or 9.",
  ),
  table(
    "A game to 5",
    ["Hand", "Our tricks", "Their tricks", "Score"],
    [
      [1, 8, 5, "2–0"],
      [2, 4, 9, "2–3"],
      [3, 7, 6, "3–3"],
      [4, 8, 5, "5–3"],
    ],
  ),
  subheading("The rubber"),
  paragraph(
    "A rubber goes to the first side to win two games. Each game is worth 3 if the losers never scored, 2 if they ended below three-fifths of the target, and 1 if they did better. The winners add up their games, add 2 for the rubber, and take away any game that they lost. So winning 5–0, losing 4–5 and winning 5–2 comes to 3 − 1 + 2 + 2 = 6.",
  ),
];

export const honours = () => [
  paragraph(
    "The honours are the ace, king, queen and jack of trumps. With honours in play, a pair that was dealt three of them scores 2, and all four scores 4, whoever took the tricks. Tricks are counted first: if they end the game, honours are ignored. A hand without trumps has no honours.",
  ),
  terms([
    ["Off", "Only tricks score. This is how the game starts out."],
    ["On", "Honours stop one point below the target, so the winning point always comes from a trick."],
    ["Traditional", "Honours can finish a game, unless your side needed just one point when the hand began."],
  ]),
  table(
    "Our side’s honours, in a game to 5",
    ["Rule", "Before", "Tricks", "Held", "After"],
    [
      ["On", "0–0", 7, 3, "3–0"],
      ["On", "1–2", 8, 4, "4–2"],
      ["On", "2–3", 5, 4, "2–5"],
      ["Traditional", "1–2", 8, 3, "5–2"],
      ["Traditional", "4–1", 6, 3, "4–2"],
    ],
  ),
];

export const tips = () => [
  terms([
    ["Second hand low", "Your partner plays last and may win cheaply, so save your good cards."],
    ["Third hand high", "Play high enough to take the trick, or to make the last player pay dearly for it."],
    ["Trust your partner", "If the trick is already theirs, give it your least useful card."],
    [
      "Lead your long suit",
      "When the trumps have gone and nobody else can follow, even its two is a winner.",
    ],
    ["With five trumps, lead them", "You will have some left when the opponents have none."],
    [
      "Count the trumps",
      "There are thirteen. Once you know where they went, you know which winners are safe.",
    ],
  ]),
];

export const partner = () => [
  paragraph(
    "CPU players see what you would see in their chair, and never a hidden card. Easy is a beginner who forgets things. Medium is a steady club player who keeps the conventions below and reads your cards by them. Hard works out how the cards may lie, and chooses the conventional card whenever it is about as good as any other.",
  ),
  terms([
    [
      "First lead",
      "From the longest suit, usually its fourth-highest card. The exceptions: the king with ace-king or king-queen; the ace with ace-queen-jack, or from five or more without the king; the top card of queen-jack-ten or jack-ten-nine.",
    ],
    [
      "Your suit",
      "Partner leads it back unless there is something more urgent: the best card still out if they hold it, otherwise the higher of two or the lowest of more. A trump lead comes back straight away.",
    ],
    [
      "Following suit",
      "The bottom card of a run. Low in second place, except to cover an honour with the ace or to play one of ace-king or king-queen. High in third place, except for the queen from ace-queen.",
    ],
    [
      "Trumps",
      "Led when holding five or more, and left alone once the opponents are out. With four or more, partner will not spend one on a trick that you may yet win.",
    ],
    [
      "Asking for trumps",
      "In a side suit, play a higher card than you need and then a lower one. Partner takes that as a request to lead trumps.",
    ],
    [
      "Discards",
      "From the suit with least to offer, holding on to winners and the small cards that guard an honour.",
    ],
  ]),
];

export const history = () => [
  paragraph(
    "The name asks for hush. In the 1600s “whist”, or “wist”, meant silent and attentive, and “wistful” comes from the same word. During the next century this English game pushed aside an older one, ruff and honours, and it stayed in fashion for most of two hundred years.",
  ),
  paragraph(
    "Edmond Hoyle published A Short Treatise on the Game of Whist in 1742, and for a century it settled every argument. The Victorians Cavendish and Pole then set out the leads and signals that your partner still uses here.",
  ),
  paragraph(
    "In the early 1890s the clubs turned to bridge, whist’s own offspring. The parent remains the simpler game to learn, and a long study to play well.",
  ),
];
