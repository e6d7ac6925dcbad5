/** A drive, as its organiser, a player, a scorer or a passer-by sees it. */

import { icon } from "../../art/icons.js";
import { api } from "../../client/api.js";
import { stayAwake } from "../../shell/awake.js";
import { loadScreen } from "../../shell/router.js";
import { announce } from "../../ui/announce.js";
import { button } from "../../ui/controls.js";
import { confirm } from "../../ui/dialog.js";
import { el } from "../../ui/dom.js";
import { invitationPanel } from "../../ui/invitation.js";
import { nameField } from "../../ui/name-field.js";
import { navigate, remember } from "../../ui/navigation.js";
import { panel, screenLayout, scrollToTop } from "../../ui/screen.js";
import { saveFile } from "../../ui/share.js";
import { playSound } from "../../ui/sound.js";
import { toast } from "../../ui/toast.js";
import { planWords } from "../../words/drives.js";
import { showBigScreen } from "./big-screen.js";
import { restNote, scorecard, seating, standings, trumpsNow } from "./figures.js";
import { follow, part } from "./following.js";
import { correctTricks, typeNames, typeTricks } from "./forms.js";
import { nextStep } from "./next-step.js";
import { organiserPanel } from "./organiser.js";
import { showPaper } from "./printing.js";
import { roundWords } from "./words.js";

/** @import { Drive } from "../../client/types.js" */

/** Long enough to read where you are going, and with whom. */
const READING_MS = 4000;

/**
 * `from` is a table that the player has stepped away from, and is not to be taken back to unasked.
 * @type {import("../../shell/router.js").Screen["show"]}
 */
export async function show(root, { id, page, from }, left) {
  const asks = api.drive(id);
  let drive = await asks.view(page !== undefined);
  if (page === "cards" || page === "results") return showPaper(root, drive, page);
  const invitation = await asks.invitation();
  stayAwake(left);
  if (page) return showBigScreen(root, drive, invitation, left);
  const name = nameField(await api.me());

  const join = async () => (await name.saved()) && accept(await asks.join());
  /** The drive stays behind its table, so that Back comes here and may stay here. */
  function goToTable() {
    if (!drive.game) return;
    history.replaceState(history.state, "", `#/drive/${id}?from=${drive.game}`);
    navigate(`/game/${drive.game}`);
    remember({ overDrive: drive.game });
  }
  /** @type {Record<import("./next-step.js").Action, [label: string, action: () => unknown]>} */
  const actions = {
    join: ["Join the drive", join],
    ask: ["Ask for a place", join],
    score: ["Keep score", join],
    names: ["Type the names", () => typeNames(drive, accept)],
    start: ["Start the drive", async () => (await name.saved()) && accept(await asks.start())],
    table: ["Go to your table", goToTable],
    resume: ["Resume the drive", async () => accept(await asks.pause(false))],
  };

  function stepPanel() {
    const [headline, more, action] = nextStep(drive);
    const asksName = action === "join" || action === "ask" || action === "score";
    announce(`${headline}. ${more}`);
    return el(
      "section",
      { class: "panel drive-next" },
      drive.status === "playing" && el("p", { class: "eyebrow" }, roundWords(drive)),
      el("h2", {}, drive.status === "over" && icon("trophy"), " ", headline),
      more && el("p", {}, more),
      drive.status === "playing" && drive.real_cards && trumpsNow(drive),
      asksName && name.element,
      action && button(...actions[action], { kind: "primary" }),
    );
  }

  /** @param {Drive["tables"][number]} table */
  function entry({ number, hand, cards }) {
    const enter = () => hand && typeTricks(drive, { hand, table: number, cards }, accept);
    return (
      drive.real_cards && drive.you && hand && button(`Enter table ${number}`, enter, { kind: "primary" })
    );
  }

  const correction = () => drive.real_cards && button("Correct a score", () => correctTricks(drive, accept));

  async function leave() {
    const message = "Someone else, or a CPU player, can then have your place.";
    if (await confirm({ title: "Leave the drive?", message, action: "Leave", danger: true }))
      accept(await asks.leave());
  }

  function extras() {
    const { status, real_cards, you, round } = drive;
    /** @type {(label: string, page: string) => HTMLElement} */
    const link = (label, page) => el("a", { class: "button", href: `#/drive/${id}/${page}` }, label);
    return panel(
      "This drive",
      el("p", {}, planWords(drive)),
      el(
        "div",
        { class: "row" },
        status === "over" && round > 0 && you?.organises && correction(),
        link("Big screen", "screen"),
        real_cards && status === "playing" && link("Print movement cards", "cards"),
        round > 0 && link("Print the results", "results"),
        round > 0 &&
          button("Export as CSV", async () => saveFile(await asks.results()), { icon: "download" }),
        status !== "over" && you?.card != null && button("Leave the drive", leave, { kind: "quiet" }),
      ),
    );
  }

  const isOpen = () => drive.status !== "over";
  const isWaiting = () => drive.status === "waiting";
  const version = () => [drive.version, drive.names, drive.you?.number];
  const step = part(() => [nextStep(drive), drive.round], stepPanel);
  const organiser = part(
    () => [
      drive.status,
      drive.paused,
      drive.you?.organises,
      drive.names.length,
      drive.people.map((p) => [p.card, p.wants_place]),
    ],
    () =>
      isOpen() &&
      drive.you?.organises &&
      organiserPanel(
        () => drive,
        (next) => accept(next),
      ),
  );
  const seats = part(
    version,
    () =>
      drive.status === "playing" && panel("Who sits where", seating(drive, entry), drive.you && correction()),
  );
  const first = [
    part(
      () => [isWaiting(), Boolean(drive.you)],
      () =>
        isWaiting() &&
        drive.you &&
        invitationPanel(drive.real_cards ? "Invite scorers" : "Invite the players", invitation),
    ),
    ...(drive.real_cards ? [seats, organiser] : [organiser, seats]),
    part(version, () => (drive.you?.scorecard.length ? panel("Your scorecard", scorecard(drive)) : null)),
  ];
  const second = [
    part(
      () => [version(), drive.people.map(({ name }) => name)],
      () => (drive.round ? panel("Standings", standings(drive), restNote(drive)) : players(drive)),
    ),
    part(
      () => [isWaiting(), Boolean(drive.you)],
      () => isWaiting() && drive.you && el("div", { class: "panel" }, name.element),
    ),
    part(() => [drive.status, drive.you?.card, drive.you?.organises], extras),
    part(
      () => [drive.status, drive.you?.organises],
      () =>
        drive.status === "playing" &&
        drive.you?.organises &&
        invitationPanel(drive.real_cards ? "Invite scorers" : "For latecomers", invitation),
    ),
  ];
  const columns = [first, second].map((parts) =>
    el(
      "div",
      { class: "drive-column" },
      parts.map(({ element }) => element),
    ),
  );
  const layout = { title: drive.name, back: "/drives", wide: true };
  screenLayout(root, layout, step.element, el("div", { class: "drive-columns" }, columns));

  /** The scorer is far down the page, at a table that now has other people at it. */
  function showMove() {
    scrollToTop(root);
    playSound("arrival");
    if (drive.status === "playing" && drive.round > 1) toast(`Round ${drive.round} has new seats.`);
  }

  /** @type {number | undefined} */
  let going;
  const accept = follow(
    drive,
    (next) => {
      const hasMoved = next.real_cards && seatsOf(next) !== seatsOf(drive);
      drive = next;
      for (const each of [step, ...first, ...second]) each.draw(drive);
      if (hasMoved) showMove();
      if (!drive.game || drive.game === from || going) return;
      going = setTimeout(() => {
        going = undefined;
        if (!left.aborted && !document.querySelector("dialog[open]")) goToTable();
      }, READING_MS);
    },
    left,
  );
  if (!drive.real_cards) loadScreen("table").catch(() => null);
}

/** @param {Drive} drive */
const seatsOf = ({ round, tables }) => `${round} ${tables.map(({ cards }) => cards)}`;

/** @param {Drive} drive */
function players({ real_cards, movement, names, people }) {
  const joined = people.filter(({ card }) => card !== null).sort((a, b) => Number(a.card) - Number(b.card));
  const all = real_cards ? names : joined.map(({ name }) => name);
  const size = movement === "partners" ? 2 : 1;
  const lines = all.flatMap((_, at) => (at % size ? [] : all.slice(at, at + size).join(" and ")));
  const items = lines.map((line) => el("li", {}, el("bdi", {}, line)));
  return all.length > 0 && panel(`Players: ${all.length}`, el("ul", { class: "drive-names" }, items));
}
