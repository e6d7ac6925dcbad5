/** Making a table for friends, or finding theirs by its link or code. */

import { cardBack } from "../../art/cards.js";
import { icon } from "../../art/icons.js";
import { api } from "../../client/api.js";
import { ApiError } from "../../client/errors.js";
import { button } from "../../ui/controls.js";
import { el } from "../../ui/dom.js";
import { form } from "../../ui/form.js";
import { newGame } from "../../ui/games.js";
import { nameField } from "../../ui/name-field.js";
import { navigate } from "../../ui/navigation.js";
import { panel, screenLayout } from "../../ui/screen.js";
import { settings } from "../../ui/settings.js";
import { listed } from "../../words/phrases.js";

/** @import { View } from "../../client/types.js" */

/**
 * @param {HTMLElement} root
 * @param {{code?: string}} params
 * @param {AbortSignal} left
 */
export async function show(root, { code = "" }, left) {
  let refusal = "";
  if (code) {
    try {
      const address = await find(code);
      return left.aborted || navigate(address, { replace: true });
    } catch (error) {
      if (!(error instanceof ApiError) || error.isOutage) throw error;
      refusal = error.message;
    }
  }

  // These requests go one after the other. Sent together from a new browser, each would create a player.
  const name = nameField(await api.me());
  const { waiting } = await api.currentGames();
  const open = waiting.find(({ game }) => game.mode === "friends")?.game;
  const make = async () => (await name.saved()) && navigate(addressOf(await newGame("friends")));
  /** @param {string} typed */
  const join = async (typed) => void ((await name.saved()) && navigate(await find(typed)));

  screenLayout(
    root,
    { title: "Play with friends" },
    open ? openTable(open) : welcome(),
    el("div", { class: "panel" }, name.element),
    el(
      "div",
      { class: "friends-ways" },
      way(
        "Host",
        "friends",
        "Get a link, a code and a QR code to pass round. CPU players take any seats left over.",
        button("Make a table", make, open ? {} : { kind: "primary" }),
      ),
      way("Join", "link", "Type the code from your friend’s screen.", codeForm(code, refusal, join)),
      way(
        "Club night",
        "trophy",
        "A whist drive for 4 to 48 people, on phones or with real cards.",
        button("Whist drives", () => navigate("/drives")),
      ),
      way(
        "Your own group",
        "chart",
        "A circle is private, with its own Daily boards and its past drives.",
        button("Circles", () => navigate("/circles")),
      ),
    ),
  );
}

/** @type {(view: View) => string} */
const addressOf = (view) => `/${view.status === "waiting" ? "lobby" : "game"}/${view.id}`;

/**
 * @param {string} typed A code, or a whole link.
 * @returns {Promise<string>} The address of what it leads to.
 */
async function find(typed) {
  const code = typed.replace(/^.*\/join\//, "").replace(/[^a-z0-9]/gi, "");
  if (!code) throw new ApiError(422, "Type the table’s code first.");
  const { id, kind } = await api.findTable(code);
  if (kind === "circle") return `/circle/${id}?code=${code}`;
  return `/${kind === "table" ? "lobby" : kind}/${id}`;
}

function welcome() {
  const hand = [-1, 0, 1].map((place) =>
    el("div", { style: { "--place": place } }, cardBack(settings.get("deck"))),
  );
  const words = el("p", {}, "Two to four people, each on their own screen. Nobody signs up.");
  return el("div", { class: "friends-welcome" }, el("div", { class: "friends-hand" }, hand), words);
}

/** @param {View} view */
function openTable(view) {
  const names = Object.values(view.seats).flatMap((seat) =>
    seat.kind === "person" ? [seat.name ?? ""] : [],
  );
  const state = view.status === "waiting" ? "Waiting to start" : "In play";
  return panel(
    "Your table",
    el("p", {}, `${state}: ${listed(names)}.`),
    button("Return to the table", () => navigate(addressOf(view)), { kind: "primary" }),
  );
}

/** @type {(title: string, iconName: string, words: string, control: HTMLElement) => HTMLElement} */
const way = (title, iconName, words, control) =>
  el("section", { class: "panel" }, el("h2", {}, icon(iconName), title), el("p", {}, words), control);

/**
 * @param {string} code
 * @param {string} refusal Why that code did not work, if it has been tried.
 * @param {(typed: string) => Promise<void>} join
 */
function codeForm(code, refusal, join) {
  const input = el("input", {
    value: code,
    placeholder: "Code",
    "aria-label": "Table code",
    autocomplete: "off",
    autocapitalize: "characters",
    spellcheck: "false",
    enterkeyhint: "go",
  });
  const element = form(
    "friends-code",
    () => join(input.value),
    input,
    el("button", { class: "button" }, "Join"),
  );
  if (refusal) element.querySelector(".error")?.append(refusal);
  return element;
}
