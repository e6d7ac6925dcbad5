/** A position that has been set up or sent, with the coach. As a question, it first waits for an answer. */

import { announce } from "../../ui/announce.js";
import { cardChip } from "../../ui/chips.js";
import { button } from "../../ui/controls.js";
import { el, fill } from "../../ui/dom.js";
import { reviewPath } from "../../ui/hands.js";
import { navigate, remember } from "../../ui/navigation.js";
import { boardPath } from "../../ui/positions.js";
import { showTricksSoFar } from "../../ui/tricks-so-far.js";
import { cardChoices } from "./card-choices.js";
import { coach } from "./coach.js";
import { actionsPanel, boardLayout, sendersNote } from "./layout.js";
import { lineList } from "./line-list.js";
import { playOn } from "./play-on.js";
import { playback } from "./playback.js";
import { linkButton } from "./sharing.js";
import { turnAt } from "./steps.js";

/** @import { Lines } from "./lines.js" */

/**
 * @param {HTMLElement} root
 * @param {Lines} lines
 * @param {Record<string, string>} params
 * @param {AbortSignal} left
 */
export function showPosition(root, lines, params, left) {
  const { position, real } = lines;
  const end = real.plays.length;
  const isQuestion = params.as === "question" && turnAt(real.checked, end) === position.seat;
  /** @type {string | undefined} */
  let answer = history.state?.answer;

  const table = playback(lines, left);
  const advice = coach(lines, () => playOn(lines, lines.step, { origin: "board" }, "board"), true, left);
  const tried = lineList(lines, true);
  const note = sendersNote(params.note);
  const heading = el("h2");
  const choices = el(
    "div",
    { class: "card-choices", role: "group", "aria-label": "Choose a card" },
    cardChoices(real.checked.playable[end], choose),
  );
  const earlier = end >= 4 && button("Tricks so far", () => showTricksSoFar(position, real.checked.tricks));
  const question = isQuestion
    ? el("section", { class: "panel question" }, heading, note, choices, earlier)
    : note && el("section", { class: "panel question", "aria-label": "Note" }, note);
  const { deal } = real.checked;
  const edit = () =>
    history.state?.followsSetup
      ? history.back()
      : navigate(boardPath(lines.given, { as: "setup" }), { replace: true });
  const actions = actionsPanel(
    "This position",
    button("Edit the position", edit, { icon: "gear" }),
    linkButton(lines),
    deal &&
      end > 0 &&
      button("Review the hand", () => navigate(reviewPath({ ...position, deal }, position.seat)), {
        icon: "chart",
      }),
  );
  const title = isQuestion ? "A question" : "Analysis board";
  boardLayout(root, { title }, table.element, [question, advice.element, tried.element, actions]);
  lines.onChange = () => {
    draw();
    announce(table.spoken());
  };
  draw();
  if (isQuestion && answer && lines.isReal && lines.step === end) advice.askAbout(answer);

  /** @param {string} card */
  function choose(card) {
    answer = card;
    remember({ answer });
    lines.go(end);
    advice.askAbout(card);
    advice.element.focus({ preventScroll: true });
    advice.element.scrollIntoView({ block: "nearest" });
  }

  function draw() {
    const isAsking = isQuestion && !answer;
    table.show(isAsking ? { hidesOthers: true, onPlay: lines.step === end ? choose : undefined } : {});
    fill(heading, answer ? ["You chose ", cardChip(answer)] : `What do you ${end % 4 ? "play" : "lead"}?`);
    choices.hidden = !isAsking;
    actions.hidden = isAsking;
    advice.show(!isAsking);
    tried.show();
  }
}
