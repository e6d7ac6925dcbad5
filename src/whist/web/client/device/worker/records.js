/** The device's records, in IndexedDB. A revision number tells each tab's worker when another has written. */

const REVISION = "revision";
/** Two sites on one host keep their games apart. */
export const NAME = `whist-club ${new URL("../../../..", import.meta.url).pathname}`;

/** @type {<T>(request: IDBRequest<T>) => Promise<T>} */
const result = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** @type {Promise<IDBDatabase> | undefined} */
let opened;

function open() {
  const request = indexedDB.open(NAME, 1);
  request.onupgradeneeded = () => {
    for (const name of ["records", "state"]) request.result.createObjectStore(name);
  };
  return result(request).then((database) => {
    // Safari closes the connection of a page that has slept, and clearing the site's data does too.
    database.onclose = () => {
      opened = undefined;
    };
    return database;
  });
}

/**
 * @template Answer
 * @param {IDBTransactionMode} mode
 * @param {(records: IDBObjectStore, state: IDBObjectStore) => Promise<Answer>} work
 * @returns {Promise<Answer>} Once all that `work` wrote is stored, or none of it.
 */
async function transaction(mode, work) {
  opened ??= open();
  // By default a browser reports a write as complete before it is on the disk, where a power cut loses it.
  const begun = (await opened).transaction(["records", "state"], mode, { durability: "strict" });
  const ended = new Promise((resolve, reject) => {
    begun.oncomplete = resolve;
    begun.onabort = () => reject(begun.error);
  });
  const worked = work(begun.objectStore("records"), begun.objectStore("state")).catch((error) => {
    if (!begun.error) begun.abort();
    throw error;
  });
  return (await Promise.all([worked, ended]))[0];
}

/** @type {(state: IDBObjectStore) => Promise<number>} */
const revisionIn = async (state) => (await result(state.get(REVISION))) ?? 0;

/**
 * The revision, and unless it is the one already `known`, every record as one JSON object.
 * @param {number | null} known
 */
export const read = (known) =>
  transaction("readonly", async (records, state) => {
    const revision = await revisionIn(state);
    if (revision === known) return { revision, text: null };
    const [keys, values] = await Promise.all([result(records.getAllKeys()), result(records.getAll())]);
    return { revision, text: `{${keys.map((key, i) => `${JSON.stringify(key)}:${values[i]}`).join()}}` };
  });

/**
 * Store changes as the revision after `known`, and say whether that was still the latest.
 * @param {Record<string, string | null>} changes
 * @param {number} known
 */
export const write = (changes, known) =>
  transaction("readwrite", async (records, state) => {
    if ((await revisionIn(state)) !== known) return false;
    for (const [key, value] of Object.entries(changes)) {
      if (value === null) records.delete(key);
      else records.put(value, key);
    }
    state.put(known + 1, REVISION);
    return true;
  });

/** @typedef {{release: string, memory: Uint8Array}} Snapshot */

/** @type {() => Promise<Snapshot | undefined>} */
export const readSnapshot = () => transaction("readonly", (_, state) => result(state.get("snapshot")));

/** @param {Snapshot | null} snapshot */
export const keepSnapshot = (snapshot) =>
  transaction("readwrite", async (_, state) => void state.put(snapshot, "snapshot"));
