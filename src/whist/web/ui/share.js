/** Passing words and files to other apps. Plain HTTP has neither the clipboard nor sharing, so each has a fallback. */

import { el, frontLayer, isInstalledOnIos } from "./dom.js";
import { toast } from "./toast.js";

/**
 * Copy text, and say whether that worked.
 * @param {string} text
 * @param {string} [done] What to say when it has.
 */
export async function copyText(text, done = "Copied.") {
  let copied = true;
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    copied = copyBySelecting(text);
  }
  toast(copied ? done : "This browser would not copy it. Select the text and copy it by hand.");
}

/**
 * Offer text to the device's share sheet, or copy it where there is none.
 * @param {string} text
 * @param {string} [copied] What to say if it was copied.
 */
export async function shareText(text, copied) {
  try {
    await navigator.share({ text });
  } catch (error) {
    if (!wasCancelled(error)) await copyText(text, copied);
  }
}

/**
 * Download a file. An app installed on iOS would show it with no way back, so there it goes to the share sheet.
 * @param {File} file
 */
export async function saveFile(file) {
  if (!isInstalledOnIos()) return el("a", { href: URL.createObjectURL(file), download: file.name }).click();
  await navigator.share({ files: [file] }).catch((error) => {
    if (!wasCancelled(error))
      toast("This device would not share the file. Try again, or open the club in Safari.");
  });
}

/** @param {unknown} error */
const wasCancelled = (error) => error instanceof DOMException && error.name === "AbortError";

/** @param {string} text */
function copyBySelecting(text) {
  const focused = document.activeElement;
  const field = el("textarea", { class: "visually-hidden", readonly: true }, text);
  frontLayer().append(field);
  field.select();
  const copied = document.execCommand("copy");
  field.remove();
  if (focused instanceof HTMLElement) focused.focus();
  return copied;
}
