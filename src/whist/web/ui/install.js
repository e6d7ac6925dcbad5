/** The browser's own offer to install the page. It comes once, early, so it is kept until the player asks. */

/** @type {(Event & {prompt: () => Promise<unknown>}) | null} */
let offer = null;

export function keepInstallOffer() {
  addEventListener("beforeinstallprompt", (event) => {
    offer = /** @type {any} */ (event);
  });
  addEventListener("appinstalled", () => {
    offer = null;
    navigator.storage?.persist?.();
  });
}

/** A function that shows the browser's install dialog, or null if the browser has not offered one. */
export const installPrompt = () => offer && (() => offer?.prompt());
