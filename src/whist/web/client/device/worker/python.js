/** Starting Python: from a snapshot of its memory, made here on the first start, or else from nothing. */

import { keepSnapshot, readSnapshot } from "./shelf.js";

const RELEASE = "__RELEASE__";
const RUNTIME = new URL("../../../../runtime/", import.meta.url).href;
const ARCHIVES = ["whist.zip", "dacite.zip", "charset_normalizer.zip", "openskill.zip", "numpy.zip"];
// A snapshot holds no files, so these are unpacked at every start.
const UNPACK = `
import sys, zipfile
with zipfile.ZipFile("/whist.zip") as archive:
    archive.extractall("/packages")
`;
const IMPORT = `
sys.dont_write_bytecode = True
sys.path += ["/packages", "/dacite.zip", "/charset_normalizer.zip", "/openskill.zip"]
import whist.device.boot
`;

/**
 * The part of Pyodide that is used here. Its snapshots are experimental, so its version is pinned.
 * @typedef {object} Python
 * @property {{writeFile: (path: string, content: Uint8Array) => void}} FS
 * @property {(code: string) => unknown} runPython
 * @property {(name: string) => any} pyimport
 * @property {(value: unknown) => {destroy: () => void}} toPy
 * @property {() => Uint8Array} makeMemorySnapshot
 */

/** @returns {Promise<Python>} */
export async function startPython() {
  const [snapshot, archives] = await Promise.all([readSnapshot(), Promise.all(ARCHIVES.map(download))]);
  if (snapshot?.release === RELEASE) {
    const restored = await load({ _loadSnapshot: snapshot.memory }, archives).catch(() => null);
    if (restored) return restored;
  }
  const python = await load({ _makeSnapshot: true }, archives);
  python.runPython(IMPORT);
  // A device with no room for it only starts more slowly.
  (async () => keepSnapshot({ release: RELEASE, memory: python.makeMemorySnapshot() }))().catch(() => null);
  return python;
}

/**
 * @param {object} options
 * @param {Uint8Array[]} archives
 */
async function load(options, archives) {
  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all(
    ["pyodide.js", "pyodide.asm.js"].map((name) => import(RUNTIME + name)),
  );
  /** @type {Python} */
  const python = await loadPyodide({ indexURL: RUNTIME, createPyodideModule, ...options });
  for (const [i, content] of archives.entries()) python.FS.writeFile(`/${ARCHIVES[i]}`, content);
  python.runPython(UNPACK);
  return python;
}

/** @param {string} name */
async function download(name) {
  const response = await fetch(RUNTIME + name);
  if (!response.ok) throw new Error(`${name} could not be downloaded`);
  return new Uint8Array(await response.arrayBuffer());
}
