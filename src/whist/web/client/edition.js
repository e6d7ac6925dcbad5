/** What the page was published as: a club, a club that offers offline play, or a site of plain files. */

const { edition } = document.documentElement.dataset;

export const hasServer = edition !== "site";
export const offersOffline = edition !== "club";

/** @type {(gameId: string) => boolean} A game stays where it began, and its id says where that was. */
export const isOnDevice = (gameId) => gameId.startsWith("device");
