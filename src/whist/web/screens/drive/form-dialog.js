/** A dialog whose form changes the drive. */

import { openDialog } from "../../ui/dialog.js";
import { el } from "../../ui/dom.js";
import { form } from "../../ui/form.js";

/** @import { Children } from "../../ui/dom.js" */

/**
 * If `send` is refused, the dialog stays open and says why. Otherwise it closes before `then` is called, so
 * that what `then` announces is not lost with it.
 * @template Answer
 * @param {{title: string, fields: Children, action?: string, otherAction?: Children}} look
 * @param {() => Promise<Answer>} send
 * @param {(answer: Answer) => unknown} then
 */
export function formDialog({ title, fields, action = "Save", otherAction }, send, then) {
  async function submit() {
    const answer = await send();
    dialog.close();
    then(answer);
  }
  const content = form("stack", submit, fields);
  const actions = [otherAction, el("button", { class: "button primary", form: content.id }, action)].flat();
  const dialog = openDialog({ title, content, actions });
  return dialog;
}
