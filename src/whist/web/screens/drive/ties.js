/** Recording who won a tie for a prize, once it has been played off or cut for. */

import { pick } from "../../ui/dialog.js";
import { listed, ordinal } from "../../words/phrases.js";

/** @import { Drive, DriveStanding } from "../../client/types.js" */
/** @import { FollowedDrive } from "./following.js" */

/**
 * `rivals` has each person by themselves, or with fixed partners each pair together.
 * @typedef {{place: number, isLowest: boolean, rivals: DriveStanding[][]}} Tie
 */

/** @type {(view: Drive) => Tie[]} */
export function ties({ standings, movement }) {
  if (!standings.some(({ tricks }) => tricks)) return [];
  /** @param {DriveStanding} person */
  const sideOf = ({ card, competitor }) =>
    movement === "partners" && card !== null ? `pair ${card >> 1}` : competitor;
  const places = new Set(standings.flatMap(({ place }) => place ?? []));
  return [...places].flatMap((place) => {
    const tied = standings.filter((each) => each.place === place);
    const rivals = [...new Set(tied.map(sideOf))].map((side) => tied.filter((each) => sideOf(each) === side));
    return rivals.length > 1 ? { place, isLowest: tied.some(({ lowest }) => lowest), rivals } : [];
  });
}

/** @param {DriveStanding[]} people */
const namesOf = (people) => listed(people.map(({ name }) => name));

/** @param {Tie} tie */
const prizeOf = ({ place, isLowest }) => (isLowest ? "the lowest score" : `${ordinal(place)} place`);

/** @param {FollowedDrive} drive */
export async function settleTie(drive) {
  const all = ties(drive.view);
  /** @type {[Tie, string][]} */
  const options = all.map((each) => [each, `For ${prizeOf(each)}: ${namesOf(each.rivals.flat())}`]);
  const tie = all.length === 1 ? all[0] : await pick("Which tie?", options);
  if (!tie) return;
  const chosen = await pick(
    `Who takes ${prizeOf(tie)}?`,
    tie.rivals.map((people) => [people, namesOf(people)]),
  );
  if (!chosen) return;
  const winners = tie.isLowest ? tie.rivals.filter((people) => people !== chosen).flat() : chosen;
  drive.accept(await drive.api.settleTie(winners.map(({ competitor }) => competitor)));
}
