/** A deal that someone has shared: play their cards, then compare. */

import { cardBack } from "../../art/cards.js";
import { api } from "../../client/api.js";
import { trumpLabel } from "../../ui/chips.js";
import { button } from "../../ui/controls.js";
import { el } from "../../ui/dom.js";
import { reviewPath } from "../../ui/hands.js";
import { navigate } from "../../ui/navigation.js";
import { panel, screenLayout } from "../../ui/screen.js";
import { settings } from "../../ui/settings.js";
import { copyText } from "../../ui/share.js";
import { LEVEL_NAMES, SEAT_NAMES } from "../../words/cards.js";
import { counted } from "../../words/phrases.js";

/** @import { SharedDeal } from "../../client/types.js" */

/**
 * @param {HTMLElement} root
 * @param {Record<string, string>} params
 */
export async function show(root, { token }) {
  const shared = await api.sharedDeal(token);
  const { yours } = shared;
  const play = async () => navigate(`/game/${(await api.playSharedDeal(token)).id}`);
  const actions = yours?.is_over
    ? [
        button("Review your play", () => navigate(`/review/${yours.id}/${yours.number}`), {
          kind: "primary",
          icon: "eye",
        }),
        button("Copy link", () => copyText(location.href, "Link copied."), { icon: "copy" }),
      ]
    : button(yours ? "Continue this deal" : "Play this deal", play, { kind: "primary", icon: "play" });
  const backs = [-2, -1, 0, 1, 2].map((turn) =>
    el("span", { style: { "--turn": turn } }, cardBack(settings.get("deck"))),
  );
  const facts = [
    trumpLabel(shared.trump),
    `. One unranked hand as ${SEAT_NAMES[shared.seat]}, against ${LEVEL_NAMES[shared.level]}.`,
  ];
  const invitation = el(
    "section",
    { class: "panel invitation" },
    el("div", { class: "backs" }, backs),
    el("h2", {}, headline(shared)),
    el("p", { class: "muted" }, facts),
    el("div", { class: "row" }, actions),
  );
  screenLayout(root, { title: "A shared deal" }, invitation, yours?.is_over && comparison(shared));
}

/** @param {SharedDeal} shared */
function headline({ original, attempts }) {
  const name = el("bdi", {}, original.name);
  const yours = attempts.find((attempt) => attempt.is_you);
  if (original.is_you) return `You took ${counted(original.tricks, "trick")} with these cards.`;
  if (!yours)
    return [name, ` took ${counted(original.tricks, "trick")} with these cards. Can you do better?`];
  const margin = yours.tricks - original.tricks;
  const against = margin ? `${Math.abs(margin)}\u00a0${margin > 0 ? "more" : "fewer"} than ` : "the same as ";
  return [`You took ${counted(yours.tricks, "trick")}: ${against}`, name, "."];
}

/** @param {SharedDeal} shared */
function comparison({ original, attempts, seat }) {
  const rows = [original, ...attempts].map((result) => {
    const { name, tricks, assisted, is_you, won, hand } = result;
    const taken = (won ?? []).flatMap((isOurs, trick) => (isOurs ? trick + 1 : []));
    const pips = (won ?? []).map((isOurs) => el("i", { class: isOurs ? "won" : null }));
    const notes = [is_you && "you", result === original && "played it first", assisted && "assisted"].filter(
      Boolean,
    );
    return el(
      "li",
      { class: is_you ? "yours" : null },
      el("b", { class: "tricks" }, tricks, el("span", { class: "visually-hidden" }, " tricks")),
      el(
        "div",
        { class: "who" },
        el("p", {}, el("bdi", {}, name), " ", el("span", { class: "muted" }, notes.join(" · "))),
        el(
          "div",
          { class: "pips", role: "img", "aria-label": `Won tricks: ${taken.join(", ") || "none"}` },
          pips,
        ),
      ),
      hand && !is_you && el("a", { href: `#${reviewPath(hand, seat, { name, seat })}` }, "See the play"),
    );
  });
  const nobodyYet =
    !attempts.length &&
    el("p", { class: "muted" }, "Nobody else has finished it yet. Their results will appear here.");
  return panel("Trick by trick", el("ol", { class: "results" }, rows), nobodyYet);
}
