/**
 * Modal dialogs. The browser draws them outside the stage, so each has its own `.frame`, which rotates as the
 * stage does.
 */

import { liveRegion } from "./announce.js";
import { button, iconButton } from "./controls.js";
import { el, frontLayer, noticeLayer, uniqueId } from "./dom.js";

/** @import { Children } from "./dom.js" */

const DONE = "done";

/**
 * Open a dialog, which leaving the screen closes. The primary action takes the focus.
 * @param {object} options
 * @param {string} options.title Its heading and accessible name.
 * @param {Children} [options.content]
 * @param {Children} [options.actions] Buttons, which stay in view when the content scrolls.
 * @param {boolean} [options.dismissible] By Escape, a Close button or a tap outside. True by default.
 * @param {string} [options.className] "wide" gives it more room.
 * @param {() => void} [options.onClose] Called however the dialog was closed.
 * @returns {HTMLDialogElement}
 */
export function openDialog({ title, content, actions, dismissible = true, className = "", onClose }) {
  const heading = el("h2", { id: uniqueId() }, title);
  const body = el("div", { class: "dialog-body", tabindex: 0 }, content);
  const closer = dismissible && iconButton("Close", "close", () => dialog.close());
  const box = el(
    "div",
    { class: "dialog-box" },
    el("div", { class: "dialog-head" }, heading, closer),
    body,
    actions ? el("div", { class: "dialog-actions" }, actions) : null,
  );
  const attributes = {
    class: `frame dialog ${className}`,
    "data-dismissible": dismissible,
    "aria-labelledby": heading.id,
    closedby: dismissible ? null : "none",
  };
  /** @type {HTMLDialogElement} */
  const dialog = el("dialog", attributes, box, liveRegion());

  // Listen for a press, not a click: the tap that opened the dialog, or a drag out of it, must not close it.
  dialog.addEventListener("pointerdown", (event) => dismissible && event.target === dialog && dialog.close());
  dialog.addEventListener("cancel", (event) => dismissible || event.preventDefault());
  dialog.addEventListener("close", () => {
    // Browsers that lack `closedby` let a second Escape or Back through a prevented "cancel".
    if (!dismissible && dialog.returnValue !== DONE) return show();
    dialog.remove();
    frontLayer().append(...dialog.querySelectorAll(":scope > .toast"));
    noticeLayer().append(...dialog.querySelectorAll(":scope > .connection"));
    onClose?.();
  });

  function show() {
    dialog.showModal();
    const first = box.querySelector("[autofocus]") ?? box.querySelector(".primary") ?? body;
    if (first instanceof HTMLElement) first.focus({ preventScroll: true });
  }

  document.body.append(dialog);
  show();
  return dialog;
}

/** @param {HTMLDialogElement} dialog */
function closeDialog(dialog) {
  // `close(DONE)` would be ignored by a dialog that has just closed and is about to reopen itself.
  dialog.returnValue = DONE;
  dialog.close();
}

/**
 * Ask before doing something that loses something. The cancel button has the focus at first.
 * @param {{title: string, message: string, action: string, cancel?: string, danger?: boolean}} question
 * @returns {Promise<boolean>} Whether the player chose `action`.
 */
export function confirm({ title, message, action, cancel = "Cancel", danger = false }) {
  return new Promise((resolve) => {
    const cancelButton = button(cancel, () => dialog.close());
    cancelButton.autofocus = true;
    const dialog = openDialog({
      title,
      content: el("p", {}, message),
      actions: [
        cancelButton,
        button(action, () => dialog.close("yes"), { kind: danger ? "danger" : "primary" }),
      ],
      onClose: () => resolve(dialog.returnValue === "yes"),
    });
  });
}

/**
 * Ask for one of several things.
 * @template Value
 * @param {string} title
 * @param {[value: Value, label: string][]} options
 * @returns {Promise<Value | undefined>} Undefined if the player chose none.
 */
export function pick(title, options) {
  return new Promise((resolve) => {
    const buttons = options.map(([, label], at) => button(label, () => dialog.close(String(at))));
    const dialog = openDialog({
      title,
      content: el("div", { class: "stack" }, buttons),
      onClose: () => resolve(options[Number.parseInt(dialog.returnValue, 10)]?.[0]),
    });
  });
}

/** Close the foremost dialog if the player may, and say whether there was one. */
export function dismissDialog() {
  const dialog = frontLayer();
  if (!(dialog instanceof HTMLDialogElement && dialog.hasAttribute("data-dismissible"))) return false;
  dialog.close();
  return true;
}

export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) closeDialog(dialog);
}
