/** Importing a PBN file, or pasted text, to play or review its deals. */

import { api } from "../../client/api.js";
import { ApiError } from "../../client/errors.js";
import { button, guarded } from "../../ui/controls.js";
import { el, fill } from "../../ui/dom.js";
import { field } from "../../ui/form.js";
import { panel, screenLayout } from "../../ui/screen.js";
import { openOnBoard, results } from "./results.js";

/** Browsers report a refusal that comes in mid-upload as a lost connection, so the page checks first. */
const MAX_BYTES = 20_000_000;
const EXAMPLE = `North: QJ6 K652 J85 T98
East: 873 J97 AT764 Q4
South: K5 T83 KQ9 A7652
West: AT942 AQ4 32 KJ3`;

/** @type {HTMLElement | null} The last file's deals, still there on coming back from one of them. */
let kept = null;

/**
 * @param {HTMLElement} root
 * @param {Record<string, string>} _params
 * @param {AbortSignal} left
 */
export function show(root, _params, left) {
  const picker = el("input", { type: "file", hidden: true, onchange: () => choose(picker.files) });
  const text = el("textarea", { rows: 9, spellcheck: "false", autocapitalize: "off", placeholder: EXAMPLE });
  const status = el("p", { role: "status" });
  const found = el("div", {}, kept);

  /** @param {Blob} file */
  async function read(file) {
    status.className = "muted";
    fill(status, "Reading…");
    kept = null;
    fill(found);
    try {
      if (file.size > MAX_BYTES)
        throw new ApiError(413, `The file is over the limit of ${MAX_BYTES / 1e6} MB.`);
      const imported = await api.importDeals(file);
      kept = results(imported);
      fill(found, kept);
      fill(status);
      kept.querySelector("h2")?.focus({ preventScroll: true });
      found.scrollIntoView({ block: "nearest" });
      const isOnePosition =
        imported.positions.length === 1 && !imported.board_count && !imported.problem_count;
      if (isOnePosition && !left.aborted) openOnBoard(imported.positions[0]);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      status.className = "error";
      fill(status, error.message);
    }
  }

  /** @param {FileList | null | undefined} files */
  async function choose(files) {
    if (files?.length) await guarded(() => read(files[0]))();
    picker.value = "";
  }

  const zone = el(
    "div",
    { class: "drop-zone" },
    button("Choose a file", () => picker.click(), { kind: "primary", icon: "upload" }),
    el("p", { class: "muted" }, `or drop one here, up to ${MAX_BYTES / 1e6} MB`),
    picker,
  );
  /** @type {(event: DragEvent) => boolean} */
  const hasFiles = (event) => event.dataTransfer?.types.includes("Files") ?? false;
  root.addEventListener("dragover", (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    zone.classList.add("ready");
  });
  root.addEventListener("dragleave", () => zone.classList.remove("ready"));
  root.addEventListener("drop", (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    zone.classList.remove("ready");
    choose(event.dataTransfer?.files);
  });

  const form = panel(
    "Open a PBN file",
    el(
      "p",
      {},
      "Play or review a hand from a friend, a book or a bridge program. You can also type a deal, with a line for each seat and one such as “West deals, clubs are trumps”, and then “Play: ♣10 ♣Q ♣A”. One hand is enough for the analysis board. In a bridge record the contract gives the trumps, and the declarer stands for the dealer.",
    ),
    zone,
    field("Or paste it", text),
    el(
      "div",
      { class: "row" },
      button("Read the text", () => read(new Blob([text.value]))),
      status,
    ),
  );
  screenLayout(root, { title: "Import a deal" }, form, found);
}
