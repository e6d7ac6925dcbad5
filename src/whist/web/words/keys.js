/** The keys that work the table. */

export const KEYS = [
  ["← →", "Choose a card"],
  ["↑ ↓", "Go to another suit"],
  ["Enter", "Play it"],
  ["Space", "Skip a wait"],
  ["T", "Say the trick"],
  ["R", "Say the trumps"],
  ["S", "Say the score"],
  ["Y", "Say your cards"],
  ["L", "See the last trick"],
  ["H", "Hint"],
  ["U", "Undo"],
  ["C", "Claim"],
  ["P", "People, at a friends’ table"],
  ["?", "List these keys"],
];
