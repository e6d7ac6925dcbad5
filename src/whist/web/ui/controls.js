/** Buttons and choices. */

import { icon } from "../art/icons.js";
import { ApiError } from "../client/errors.js";
import { el, uniqueId } from "./dom.js";
import { toast } from "./toast.js";

/** @import { Children } from "./dom.js" */

/**
 * A listener that ignores repeats while `action` is under way, and shows the server's refusal if it fails.
 * @param {() => unknown} action
 */
export function guarded(action) {
  let busy = false;
  return async () => {
    if (busy) return;
    busy = true;
    try {
      await action();
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      toast(error.message);
    } finally {
      busy = false;
    }
  };
}

/**
 * @param {string} label
 * @param {() => unknown} action It is `guarded`.
 * @param {{kind?: "primary" | "quiet" | "danger", icon?: string}} [look]
 */
export function button(label, action, look = {}) {
  const attributes = { type: "button", class: `button ${look.kind ?? ""}`.trim(), onclick: guarded(action) };
  return el("button", attributes, look.icon ? icon(look.icon) : null, label);
}

/**
 * A round button that shows only an icon.
 * @param {string} label Its accessible name and tooltip.
 * @param {string} iconName
 * @param {() => unknown} action It is `guarded`.
 */
export function iconButton(label, iconName, action) {
  const attributes = { type: "button", class: "icon-button", "aria-label": label, title: label };
  return el("button", { ...attributes, onclick: guarded(action) }, icon(iconName));
}

/**
 * A row of radio buttons drawn as one control.
 * @template Value
 * @param {object} choice
 * @param {string} choice.label The group's accessible name.
 * @param {readonly (readonly [Value, Children])[]} choice.options Each value with what shows for it.
 * @param {Value} choice.value
 * @param {(value: Value) => void} choice.onChange
 * @param {string} [choice.className] For a look other than the segmented one.
 * @returns {{element: HTMLElement, select: (value: Value) => void}}
 */
export function choices({ label, options, value, onChange, className = "segmented" }) {
  const name = uniqueId();
  const radios = options.map(([option]) =>
    el("input", { type: "radio", name, value: String(option), onchange: () => onChange(option) }),
  );
  const labels = options.map(([, shown], i) => el("label", {}, radios[i], el("span", {}, shown)));
  /** @param {Value} selected */
  const select = (selected) => {
    for (const [i, [option]] of options.entries()) radios[i].checked = option === selected;
  };
  select(value);
  return {
    element: el("div", { class: className, role: "radiogroup", "aria-label": label }, labels),
    select,
  };
}

/**
 * An on-off switch, with the same shape as `choices`.
 * @param {{label: string, value: boolean, onChange: (value: boolean) => void}} choice
 * @returns {{element: HTMLElement, select: (value: boolean) => void}}
 */
export function toggle({ label, value, onChange }) {
  const element = el("input", { type: "checkbox", role: "switch", class: "switch", "aria-label": label });
  element.addEventListener("change", () => onChange(element.checked));
  /** @param {boolean} on */
  const select = (on) => {
    element.checked = on;
  };
  select(value);
  return { element, select };
}

/**
 * A control beside its name and a line of help.
 * @param {{label: string, help?: string}} words
 * @param {HTMLElement} control
 */
export function labelled({ label, help }, control) {
  const id = uniqueId();
  if (help) control.setAttribute("aria-describedby", id);
  const name = el("span", { class: "labelled-name" }, label);
  const words = el(
    "span",
    { class: "labelled-words" },
    name,
    help && el("span", { id, class: "muted" }, help),
  );
  // A switch's row is a label, so that a tap anywhere on it toggles the switch.
  return el(control instanceof HTMLInputElement ? "label" : "div", { class: "labelled" }, words, control);
}
