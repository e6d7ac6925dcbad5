/** Where the address that `whist` prints leads. It signs the browser in as this computer's own player. */

import { api } from "../../client/api.js";
import { ApiError } from "../../client/errors.js";
import { button, guarded } from "../../ui/controls.js";
import { el } from "../../ui/dom.js";
import { navigate } from "../../ui/navigation.js";
import { panel, screenLayout } from "../../ui/screen.js";
import { changePlayer } from "../../ui/settings-sync.js";
import { toast } from "../../ui/toast.js";
import { dateOf } from "../../words/days.js";
import { counted } from "../../words/phrases.js";

/** @import { OwnerSignIn } from "../../client/types.js" */

const WRONG_TOKEN = 404;

/**
 * @param {HTMLElement} root
 * @param {Record<string, string>} params
 * @param {AbortSignal} left
 */
export async function show(root, { token }, left) {
  /** @param {string} [choice] */
  async function signIn(choice) {
    const answer = await changePlayer(() => api.signInAsOwner(token, choice));
    if (left.aborted) return;
    const { owner, player } = answer;
    if (!owner) return screenLayout(root, { title: "Welcome" }, picker(answer, signIn));
    goHome();
    if (player && player.id !== owner.id)
      toast(`This browser plays as ${player.name}. You can switch to ${owner.name} under Profile.`);
  }

  try {
    await signIn();
  } catch (error) {
    // A bookmark's token is out of date after a restart, but a browser that has a player does not need one.
    const isStale = error instanceof ApiError && error.status === WRONG_TOKEN;
    if (!isStale || !(await api.browser()).player) throw error;
    if (!left.aborted) goHome();
  }
}

/** Replace this history entry, so that Back does not reveal the token. */
const goHome = () => navigate("/", { replace: true });

/** @type {(answer: OwnerSignIn, choose: (player: string) => Promise<unknown>) => HTMLElement} */
function picker({ candidates, player }, choose) {
  const buttons = candidates.map(({ id, name, games, since }) => {
    const facts = [counted(games, "game"), `since ${dateOf(since)}`, id === player?.id && "in this browser"];
    return el(
      "button",
      { type: "button", class: "button owner-candidate", onclick: guarded(() => choose(id)) },
      el("bdi", {}, name),
      el("small", {}, facts.filter(Boolean).join(" · ")),
    );
  });
  return panel(
    "Which player are you?",
    el("p", {}, "Choose once, and this computer will bring you back to your games in any browser."),
    buttons,
    button("None of these: start afresh", () => choose("new"), { kind: "quiet" }),
  );
}
