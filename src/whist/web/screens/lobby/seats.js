/** The four seats of a waiting table, laid out by the compass. */

import { icon } from "../../art/icons.js";
import { announce } from "../../ui/announce.js";
import { guarded } from "../../ui/controls.js";
import { el, fill } from "../../ui/dom.js";
import { portraitOrIcon } from "../../ui/portraits.js";
import { LEVEL_NAMES, SEAT_NAMES, SEATS, seatAfter } from "../../words/cards.js";

/** @import { Seat, View } from "../../client/types.js" */

const LOGO = new URL("../../art/logo.svg", import.meta.url);

/**
 * @param {(seat: Seat) => unknown} sit
 * @returns {{element: HTMLElement, update: (view: View) => void}}
 */
export function seatPlan(sit) {
  const places = SEATS.map((seat) => place(seat, () => sit(seat)));
  const cloth = el("div", { class: "lobby-cloth felt" }, el("img", { src: LOGO, alt: "" }));
  /** @type {View | undefined} */
  let shown;
  return {
    element: el(
      "div",
      { class: "lobby-seats" },
      cloth,
      places.map(({ element }) => element),
    ),
    update(view) {
      for (const each of places) each.update(view);
      if (shown) announceArrivals(shown, view);
      shown = view;
    },
  };
}

/**
 * One seat. Its button is never redrawn, so it keeps the focus when other seats change.
 * @param {Seat} seat
 * @param {() => unknown} sit
 */
function place(seat, sit) {
  const label = `Sit here, ${SEAT_NAMES[seat]}`;
  const take = el("button", { type: "button", class: "button", "aria-label": label }, "Sit here");
  take.addEventListener("click", guarded(sit));
  const heading = el("span", { class: "eyebrow" });
  const frame = el("span", { class: "medallion" });
  const name = el("bdi", { class: "lobby-name" });
  const status = el("span", { class: "lobby-status" });
  const attributes = { class: "lobby-seat", role: "group", "aria-label": SEAT_NAMES[seat], tabindex: -1 };
  const element = el("div", { ...attributes, "data-seat": seat }, heading, frame, name, take, status);

  /** @param {View} view */
  function update(view) {
    const occupant = view.seats[seat];
    const isTaken = occupant.kind === "person";
    if (isTaken && document.activeElement === take) element.focus();
    take.hidden = isTaken;
    name.hidden = frame.hidden = !isTaken;
    element.classList.toggle("taken", isTaken);
    element.classList.toggle("yours", seat === view.seat);
    const isPartner = view.seat !== null && seat === seatAfter(view.seat, 2);
    fill(heading, SEAT_NAMES[seat], seat === view.seat && " · you", isPartner && " · partner");
    fill(name, occupant.name);
    fill(frame, portraitOrIcon(occupant.portrait));
    if (!isTaken) fill(status, `or ${LEVEL_NAMES[view.level]} CPU`);
    else
      fill(status, presence(occupant.present), seat === view.host && el("span", {}, icon("crown"), " Host"));
  }
  return { element, update };
}

/** @param {boolean} isPresent */
const presence = (isPresent) =>
  el("span", { class: `lobby-presence ${isPresent ? "here" : ""}` }, isPresent ? "Here" : "Away");

/**
 * @param {View} before
 * @param {View} after
 */
function announceArrivals(before, after) {
  for (const seat of SEATS) {
    const isTaken = after.seats[seat].kind === "person";
    if (isTaken === (before.seats[seat].kind === "person")) continue;
    announce(
      isTaken ? `${after.seats[seat].name} sits ${SEAT_NAMES[seat]}.` : `${SEAT_NAMES[seat]} is free.`,
    );
  }
}
