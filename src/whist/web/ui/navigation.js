/** Going from screen to screen. The router hears of it as it does of any change of address. */

/**
 * @param {string} path Such as "/settings". The present one is shown afresh.
 * @param {{replace?: boolean}} [how] With `replace`, Back skips the screen that is being left.
 */
export function navigate(path, { replace = false } = {}) {
  const address = `#${path.replace(/^#/, "")}`;
  if (replace || address === location.hash) history.replaceState(history.state, "", address);
  else history.pushState({ canGoBack: true }, "", address);
  dispatchEvent(new HashChangeEvent("hashchange"));
}

/** @param {string} fallback Where to go if the player came straight to this screen. */
export function goBack(fallback) {
  if (history.state?.canGoBack) history.back();
  else navigate(fallback, { replace: true });
}

/** @type {(path: string) => string} A screen's whole address, to send to someone. */
export const linkTo = (path) => new URL(`./#${path}`, document.baseURI).href;
