/** The organiser's actions on one person, with real cards. Each says what it will do to the score. */

import { button, choices, labelled } from "../../ui/controls.js";
import { openDialog, pick } from "../../ui/dialog.js";
import { el } from "../../ui/dom.js";
import { field } from "../../ui/form.js";
import { toast } from "../../ui/toast.js";
import { listed } from "../../words/phrases.js";
import { formDialog } from "./form-dialog.js";
import { restChangeWords, scoreWords } from "./words.js";

/** @import { Drive, DriveStanding } from "../../client/types.js" */
/** @import { FollowedDrive } from "./following.js" */
/** @typedef {(drive: FollowedDrive, person: DriveStanding) => void} Action */

const SEATED_FIRST = "They get a seat in that round, so someone else may have to sit out.";
const MISSED = "Once they have played, each hand that they missed scores 6½.";
const HALF = "To take a place, they must play at least half of the hands.";

/** @param {FollowedDrive} drive */
export function showCompetitors(drive) {
  const people = [...drive.view.standings].sort((a, b) => a.name.localeCompare(b.name));
  const rows = people.map((person) => {
    const change = button(drive.view.status === "over" ? "Rename" : "Change", async () => {
      dialog.close();
      (await chooseAction(drive.view, person))?.(drive, person);
    });
    change.setAttribute("aria-label", `${change.textContent} ${person.name}`);
    const about = person.note && el("p", { class: "muted" }, person.note);
    return el("li", {}, el("div", {}, el("b", {}, el("bdi", {}, person.name)), about), change);
  });
  const dialog = openDialog({ title: "The players", content: el("ul", { class: "drive-rows" }, rows) });
}

/** @type {(view: Drive, person: DriveStanding) => Promise<Action | undefined>} */
async function chooseAction(view, { name, until }) {
  if (view.status === "over") return rename;
  /** @type {[Action, string][]} */
  const actions = [[rename, "Correct the name"]];
  if (until !== null) actions.push([comeBack, `${name} is coming back`]);
  if (until === null) actions.push([replace, "Someone else takes their seat"]);
  if (until === null && (view.round < view.rounds || mayReseat(view)))
    actions.push([leave, `${name} is leaving`]);
  return pick(name, actions);
}

/** @param {Drive} view A round's seats can change until it has a score. */
const mayReseat = ({ tables }) => tables.every(({ tricks }) => tricks.every((ns) => ns === null));

/** @param {Drive} view Whether there is still a round in which someone could be seated. */
export const mayAdd = (view) => view.round < view.rounds || mayReseat(view);

/**
 * The choice between the next round and this one, where there is a choice.
 * @type {(view: Drive, label: string) => {element: HTMLElement, thisRound: () => boolean}}
 */
function roundChoice(view, label) {
  const [now, next] = [view.round, view.round + 1];
  const reseating = `Some seats in round ${now} may change, so do this only if no cards have been dealt.`;
  let thisRound = now === view.rounds;
  if (thisRound || !mayReseat(view)) {
    const words = thisRound ? `This is the last round. ${reseating}` : `${label} round ${next}.`;
    return { element: el("p", {}, words), thisRound: () => thisRound };
  }
  const onChange = (/** @type {boolean} */ value) => {
    thisRound = value;
    warning.hidden = !value;
  };
  /** @type {[boolean, string][]} */
  const options = [
    [false, `Next round (${next})`],
    [true, `This round (${now})`],
  ];
  const warning = el("p", { class: "muted", hidden: true }, reseating);
  const control = labelled({ label }, choices({ label, options, value: false, onChange }).element);
  return { element: el("div", { class: "stack" }, control, warning), thisRound: () => thisRound };
}

/** @type {(value?: string, autofocus?: boolean) => HTMLInputElement} */
const nameInput = (value = "", autofocus = true) =>
  el("input", { value, autofocus, required: true, autocomplete: "off", spellcheck: "false" });

/** @type {(drive: FollowedDrive, words: () => string) => (view: Drive) => void} */
function reporting(drive, words) {
  const before = drive.view;
  return (view) => {
    drive.accept(view);
    toast([words(), ...restChangeWords(before, view)].join(" "));
  };
}

/** @type {(view: Drive, person: DriveStanding, verb: string) => string} */
function partnerWords({ movement, names }, { card }, verb) {
  return movement === "partners" && card !== null ? ` Their partner, ${names[card ^ 1]}, ${verb} too.` : "";
}

/** @param {FollowedDrive} drive */
export function addLatecomer(drive) {
  const inPairs = drive.view.movement === "partners";
  const inputs = inPairs ? [nameInput(), nameInput("", false)] : [nameInput()];
  const when = roundChoice(drive.view, "Playing from");
  const names = () => inputs.map(({ value }) => value);
  const fields = [
    ...inputs.map((input, at) => field(at ? "Their partner" : "Name", input)),
    when.element,
    el("p", {}, `${SEATED_FIRST} ${MISSED} ${HALF}`),
  ];
  formDialog(
    { title: inPairs ? "Add a pair" : "Add a latecomer", fields, action: "Add" },
    () => drive.api.addCompetitors(names(), when.thisRound()),
    reporting(drive, () => `Added ${listed(names())}.`),
  );
}

/** @type {Action} */
function rename(drive, { competitor, name, score }) {
  const input = nameInput(name);
  const effect = `This is the same person, so the score of ${scoreWords(drive.view, score)} stays with them.`;
  formDialog(
    { title: "Correct the name", fields: [field("Name", input), el("p", {}, effect)] },
    () => drive.api.competitor(competitor).rename(input.value),
    reporting(drive, () => `${name} is now ${input.value}.`),
  );
}

/** @type {Action} */
function replace(drive, { competitor, name, score }) {
  const input = nameInput();
  const effect = [
    `${name} leaves with a score of ${scoreWords(drive.view, score)}.`,
    "The newcomer has their seat from the next hand to be entered, and a score of their own.",
  ];
  const fields = [
    field("Who takes the seat", input),
    el("p", {}, effect.join(" ")),
    el("p", {}, `${MISSED} ${HALF}`),
  ];
  formDialog(
    { title: `Replace ${name}`, fields, action: "Replace" },
    () => drive.api.competitor(competitor).replace(input.value),
    reporting(drive, () => `${input.value} has replaced ${name}.`),
  );
}

/** @type {Action} */
function leave(drive, person) {
  const { competitor, name } = person;
  const when = roundChoice(drive.view, "No seat from");
  const effect = `${name} keeps the score so far. It stops there, unless you bring them back.`;
  const fields = [when.element, el("p", {}, effect, partnerWords(drive.view, person, "leaves"))];
  formDialog(
    { title: `${name} is leaving`, fields, action: "Mark as leaving" },
    () => drive.api.competitor(competitor).leave(when.thisRound()),
    reporting(drive, () => `${name} is marked as leaving.`),
  );
}

/** @type {Action} */
function comeBack(drive, person) {
  const { competitor, name, score, until, card } = person;
  const { round, hands_a_round } = drive.view;
  const isStillSeated = card !== null && Number(until) >= round * hands_a_round;
  const when = isStillSeated ? null : roundChoice(drive.view, "Playing from");
  const effect = isStillSeated
    ? `${name} has not missed a hand, so the score is as if they had never left.`
    : `${name} keeps the score of ${scoreWords(drive.view, score)}. ${SEATED_FIRST} ${MISSED} ${HALF}`;
  const fields = [when?.element, el("p", {}, effect, partnerWords(drive.view, person, "comes back"))];
  formDialog(
    { title: `${name} is coming back`, fields, action: "Bring back" },
    () => drive.api.competitor(competitor).comeBack(when?.thisRound() ?? false),
    reporting(drive, () => `${name} is back in the drive.`),
  );
}
