/** Starting Python: from a snapshot of its memory, made here on the first start, or else from nothing. */

import { keepSnapshot, readSnapshot } from "./records.js";

const RELEASE = "__RELEASE__";
/** @type {Record<string, string>} The SHA-256 of each of the runtime's files, filled in with the release. */
const HASHES = /* HASHES */ {};
const RUNTIME = new URL("../../../../runtime/", import.meta.url).href;
const PYODIDE_FILES = ["pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"];
const ARCHIVES = ["whist.zip", "dacite.zip", "charset_normalizer.zip", "openskill.zip", "numpy.zip"];
const TRIES = 3;
const RETRY_MS = 700;
// A snapshot holds no files, so ours are unpacked at every start, except for the modules that it has loaded.
const UNPACK = `
import sys, zipfile
loaded = {getattr(module, "__file__", None) for module in list(sys.modules.values())}
with zipfile.ZipFile("/whist.zip") as archive:
    names = [name for name in archive.namelist() if "/packages/" + name not in loaded]
    archive.extractall("/packages", names)
`;
const IMPORT = `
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

/**
 * @param {() => void} onDownloaded Called once every file has come, and only Python's own start is left.
 * @returns {Promise<Python>}
 */
export async function startPython(onDownloaded) {
  const names = [...PYODIDE_FILES, ...ARCHIVES];
  const [snapshot, scripts, ...contents] = await Promise.all([
    readSnapshot(),
    Promise.all(["pyodide.js", "pyodide.asm.js"].map(importScript)),
    ...names.map(download),
  ]);
  onDownloaded();
  const files = Object.fromEntries(names.map((name, i) => [name, contents[i]]));
  if (snapshot?.release === RELEASE) {
    const restored = await load(scripts, files, { _loadSnapshot: snapshot.memory }).catch(() => null);
    if (restored) return restored;
  }
  const python = await load(scripts, files, { _makeSnapshot: true });
  python.runPython(IMPORT);
  // A device with no room for the snapshot only starts more slowly.
  (async () => keepSnapshot({ release: RELEASE, memory: python.makeMemorySnapshot() }))().catch(() => null);
  return python;
}

/** @type {(scripts: any[], files: Record<string, ArrayBuffer>, options: object) => Promise<Python>} */
async function load([{ loadPyodide }, { default: createPyodideModule }], files, options) {
  // Pyodide fetches its own files and never settles if one is broken or has another content type. It has no
  // option to take them from us, so while it loads, `fetch` answers with the copies that have been checked.
  const realFetch = fetch;
  const headers = { "Content-Type": "application/wasm" };
  self.fetch = async (url) => new Response(files[String(url).slice(RUNTIME.length)], { headers });
  /** @type {Python} */
  const python = await loadPyodide({ indexURL: RUNTIME, createPyodideModule, ...options }).finally(() => {
    self.fetch = realFetch;
  });
  for (const name of ARCHIVES) python.FS.writeFile(`/${name}`, new Uint8Array(files[name]));
  python.runPython(UNPACK);
  return python;
}

/** @param {string} name A browser remembers an address that failed to import, so each try has its own. */
const importScript = (name) =>
  withRetries(name, (tries) => import(RUNTIME + name + (tries ? `?${tries}` : "")));

/** @param {string} name */
const download = (name) =>
  withRetries(name, async (tries) => {
    const integrity = `sha256-${HASHES[name]}`;
    const response = await fetch(RUNTIME + name, { integrity, cache: tries ? "reload" : "default" });
    if (!response.ok) throw new Error();
    return response.arrayBuffer();
  });

/** @type {<Answer>(name: string, attempt: (tries: number) => Promise<Answer>) => Promise<Answer>} */
async function withRetries(name, attempt) {
  for (let tries = 0; tries < TRIES; tries++) {
    try {
      return await attempt(tries);
    } catch {
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }
  throw new Error(`runtime/${name} did not arrive whole`);
}
