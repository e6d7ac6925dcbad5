/** Forms that are sent to the club. */

import { ApiError } from "../client/errors.js";
import { guarded } from "./controls.js";
import { el, fill, uniqueId } from "./dom.js";

/** @import { Children } from "./dom.js" */

/**
 * A form that calls `send`. If the server refuses, the message is shown and the fields keep their text.
 * @param {string} className
 * @param {() => Promise<unknown>} send
 * @param {...Children} children
 */
export function form(className, send, ...children) {
  const refusal = el("p", { id: uniqueId(), class: "error", role: "alert" });
  const element = el("form", { id: uniqueId(), class: className }, ...children, refusal);
  const [only, another] = element.querySelectorAll("input, textarea");
  const culprit = another ? null : only;
  culprit?.setAttribute("aria-describedby", refusal.id);
  const submit = guarded(async () => {
    fill(refusal);
    culprit?.removeAttribute("aria-invalid");
    try {
      await send();
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      fill(refusal, error.message);
      refusal.scrollIntoView({ block: "nearest" });
      if (!error.isOutage) culprit?.setAttribute("aria-invalid", "true");
    }
  });
  element.addEventListener("submit", (event) => {
    event.preventDefault();
    submit();
  });
  return element;
}

/** @type {(label: string, control: HTMLElement) => HTMLElement} */
export const field = (label, control) => el("label", { class: "field" }, label, control);
