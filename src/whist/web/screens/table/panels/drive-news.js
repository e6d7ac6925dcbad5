/** What someone at a drive's table needs to hear from the drive: a latecomer, or that they were replaced. */

import { api } from "../../../client/api.js";
import { playSound } from "../../../ui/sound.js";
import { toast } from "../../../ui/toast.js";
import { listed } from "../../../words/phrases.js";

/** @import { Drive } from "../../../client/types.js" */

/**
 * Say each piece of news once, and mark the button that leads to the drive for as long as it holds.
 * @type {(root: HTMLElement, driveId: string, left: AbortSignal) => void}
 */
export function showDriveNews(root, driveId, left) {
  if (left.aborted) return;
  let told = "";
  /** @param {Drive} drive */
  function onView(drive) {
    const news = newsOf(drive);
    root.toggleAttribute("data-drive-news", news !== "");
    if (news && news !== told) {
      toast(news);
      playSound("arrival");
    }
    told = news;
  }
  // The table's own socket reports any outage.
  const ignore = () => null;
  left.addEventListener(
    "abort",
    api.drive(driveId).watch(false, { onView, onConnection: ignore, onGone: ignore }),
  );
}

/** @param {Drive} drive */
function newsOf({ status, you, people }) {
  if (status !== "playing") return "";
  if (you?.role === "removed")
    return "The organiser has given your place to another player, after this hand.";
  const late = people.filter(({ wants_place }) => wants_place).map(({ name }) => name);
  if (!you?.organises || !late.length) return "";
  return `${listed(late)} would like a place. The gold button at the top leads to the drive.`;
}
