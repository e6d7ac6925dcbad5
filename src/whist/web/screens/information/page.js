/** The guide's sections on using the page itself. */

import { keyList, paragraph, subheading, terms } from "../../ui/guide/text.js";
import { GROUPS, SETTING_LABELS } from "../../words/settings.js";

export const controls = () => [
  terms([
    [
      "Playing a card",
      "Click it, or drag it to the centre. On a touch screen, tap once to raise it and again to play it. Cards that you may not play are dimmed, and your trumps are edged in gold.",
    ],
    ["Your turn", "The light by your name turns from red to green, and changes shape."],
    ["Between tricks", "Tap the table to move on sooner. Last trick shows you the one just gathered."],
    [
      "Help",
      "In a solo game, Hint suggests a card and says why, and Undo takes back your last decision. After a hand, Review goes through it with all the cards face up.",
    ],
    ["Stopping", "Leave whenever you like. Every card is saved, and Continue game brings you back."],
  ]),
  subheading("Keyboard"),
  keyList(),
];

export const settingsGuide = () => [
  paragraph(
    "Settings are kept in this browser. Those under Rules wait for your next new game, and the others work at once. The Daily always has the standard rules.",
  ),
  ...Object.values(GROUPS).flatMap(({ title, keys }) => [
    subheading(title),
    terms(keys.map((key) => [SETTING_LABELS[key].label, SETTING_LABELS[key].help])),
  ]),
];
