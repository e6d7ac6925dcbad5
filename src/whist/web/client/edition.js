/** What the page was published as: a club, a club that offers offline play, or a site of plain files. */

const { edition } = document.documentElement.dataset;

export const hasServer = edition !== "site";
export const offersOffline = edition !== "club";

/**
 * A game begun offline stays on the device, and has a prefix on its id.
 * @type {(gameId: string) => boolean}
 */
export const isOnDevice = (gameId) => gameId.startsWith("device");
