/** Planning a drive, and finding one's earlier ones. */

import { api } from "../../client/api.js";
import { choices, labelled, toggle } from "../../ui/controls.js";
import { el } from "../../ui/dom.js";
import { driveList } from "../../ui/drive-list.js";
import { field, form } from "../../ui/form.js";
import { navigate } from "../../ui/navigation.js";
import { panel, screenLayout } from "../../ui/screen.js";
import { LEVEL_NAMES } from "../../words/cards.js";
import { DRIVE_TRUMPS, MOVEMENTS } from "../../words/drives.js";
import { trumpOrder } from "./trump-order.js";

/** @import { DrivePlan } from "../../client/types.js" */

/** @type {(root: HTMLElement, params: {circle?: string}) => Promise<void>} */
export async function show(root, { circle }) {
  const { drives } = await api.drives();
  screenLayout(
    root,
    { title: "Whist drives", back: "/friends" },
    planForm(circle),
    drives.length > 0 && panel("Your drives", driveList(drives)),
  );
}

/** @param {string} [circle] The id of the circle whose drive it is. */
function planForm(circle) {
  /** @type {Required<Omit<DrivePlan, "name" | "hands" | "hands_a_round" | "trump_order">>} */
  const plan = {
    real_cards: false,
    movement: "progressive",
    winners_move: false,
    trumps: "alternate",
    level: "medium",
    duplicate: false,
  };

  /** @type {(key: keyof typeof plan) => (value: unknown) => void} */
  const keep = (key) => (value) => {
    Object.assign(plan, { [key]: value });
    refresh();
  };
  /** @type {(key: keyof typeof plan, label: string, options: [unknown, string][], className?: string) => HTMLElement} */
  const question = (key, label, options, className) =>
    labelled(
      { label },
      choices({ label, options, value: plan[key], onChange: keep(key), className }).element,
    );
  /** @type {(value: number, max: number) => HTMLInputElement} */
  const count = (value, max) => el("input", { type: "number", min: 1, max, value, required: true });

  const name = el("input", { value: "Whist drive", maxlength: 40, required: true });
  const [hands, handsARound] = [count(24, 96), count(2, 12)];
  const order = trumpOrder();
  const movementHelp = el("p", { class: "muted" });
  const movers = question("winners_move", "Who moves", [
    [false, "Losers"],
    [true, "Winners"],
  ]);
  const duplicate = {
    label: "Duplicate scoring",
    help: "Every table has the same deal, and you are measured against those who held your cards.",
  };
  const onPhones = el(
    "div",
    { class: "stack" },
    question("level", "CPU level", Object.entries(LEVEL_NAMES)),
    labelled(duplicate, toggle({ ...duplicate, value: false, onChange: keep("duplicate") }).element),
  );

  function refresh() {
    movementHelp.textContent = MOVEMENTS[plan.movement].help;
    movers.hidden = plan.movement !== "progressive";
    order.setLength({ alternate: 4, alternate_no_trumps: 5, last_card: 0, off: 0 }[plan.trumps]);
    onPhones.hidden = plan.real_cards;
  }
  async function make() {
    const figures = { hands: hands.valueAsNumber, hands_a_round: handsARound.valueAsNumber };
    const duplicate = plan.duplicate && !plan.real_cards;
    const body = { ...plan, ...figures, duplicate, name: name.value, trump_order: order.value() };
    navigate(`/drive/${(await api.newDrive(body, circle)).id}`);
  }

  refresh();
  return form(
    "panel",
    make,
    el("h2", {}, "Plan a drive for 4 to 48 people"),
    field("Name of the drive", name),
    question("real_cards", "Played", [
      [false, "On phones"],
      [true, "With real cards"],
    ]),
    question(
      "movement",
      "Movement",
      Object.entries(MOVEMENTS).map(([key, { name }]) => [key, name]),
      "segmented two-by-two",
    ),
    movementHelp,
    movers,
    el("div", { class: "drives-counts" }, field("Hands in all", hands), field("Hands a round", handsARound)),
    question("trumps", "Trumps", Object.entries(DRIVE_TRUMPS), "segmented two-by-two"),
    order.element,
    onPhones,
    el("button", { class: "button primary" }, "Make the drive"),
  );
}
