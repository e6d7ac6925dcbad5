/** The terms that the coach uses. The keys are those in its sentences. */

/** @type {Record<string, [title: string, meaning: string]>} */
export const GLOSSARY = {
  "call for trumps": [
    "Call for trumps",
    "Playing a needlessly high card, and later a lower one of the same plain suit. It asks partner to lead trumps.",
  ],
  cover: [
    "Cover",
    "To play a higher card on an opponent’s high card. Even if yours is beaten, their two high cards have made only one trick.",
  ],
  discard: [
    "Discard",
    "To play a card of another suit, and not a trump, when you cannot follow. A discard never wins the trick.",
  ],
  draw: [
    "Draw trumps",
    "To lead trumps so that the opponents must follow with theirs. Once they have none, they cannot trump your winners.",
  ],
  entry: ["Entry", "A winner that you keep in order to get the lead when you need it."],
  equals: [
    "Equals",
    "Cards in one hand with nothing still in play between them, such as the queen and ten once the jack has gone. Either does the same job.",
  ],
  establish: [
    "Establish",
    "To lead a long suit until nobody else has a higher card of it. Your small ones then win, unless they are trumped.",
  ],
  finesse: [
    "Finesse",
    "To try for a trick with a card that is not your highest, such as the queen from ace and queen. It works when the player after you lacks the card between them.",
  ],
  force: [
    "Force",
    "To lead a suit that an opponent lacks, so that they must spend a trump or lose the trick.",
  ],
  "fourth best": [
    "Fourth best",
    "The fourth card from the top of a suit: the five from king, ten, eight, five, two. It is the usual way to open a long suit.",
  ],
  guard: [
    "Guard",
    "A small card that you can play while a higher card than yours goes by. A king needs one guard, and a queen two.",
  ],
  "hold up": [
    "Hold up",
    "To keep back a card that could win now, so as to win a later round of the suit instead.",
  ],
  "lead through": [
    "Lead through",
    "To lead a suit in which the player on your left is strong. They must choose their card before your partner does.",
  ],
  master: [
    "Master",
    "The highest card of its suit that is still in play. Once the ace has gone, the king is the master.",
  ],
  "odd trick": ["Odd trick", "A side’s seventh trick, which is the first to score a point."],
  overruff: ["Overruff", "To beat another player’s ruff with a higher trump, when you too cannot follow."],
  "plain suit": ["Plain suit", "Any suit but trumps."],
  ruff: [
    "Ruff",
    "To play a trump when you have none of the suit led. The smallest trump beats any card of another suit.",
  ],
  "second hand low": [
    "Second hand low",
    "The second player to a trick usually plays small, because their partner plays last and may win it more cheaply.",
  ],
  sequence: ["Sequence", "Cards next to each other in rank, such as the queen, jack and ten."],
  split: [
    "Split",
    "As second player, to put up the lower of two touching high cards, so that the next player cannot win with a small one.",
  ],
  "third hand high": [
    "Third hand high",
    "The third player to a trick usually plays their best card, because it is their side’s last chance to win it.",
  ],
  "turned card": [
    "Turned card",
    "The dealer’s last card, shown to all to set trumps. Until it is played, everyone knows that the dealer has it.",
  ],
  unblock: [
    "Unblock",
    "To get rid of your high cards in partner’s long suit, so that you do not win a trick and have no small one to lead back.",
  ],
  void: ["Void", "Holding no card of a suit. When it is led you may trump, or throw any card."],
};
