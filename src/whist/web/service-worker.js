/**
 * Keeps the page on the device. At first it keeps what has been fetched, and the network comes first, so
 * the cache can never hide a new release. Once asked to keep everything, it serves that release alone,
 * and the next takes over only when it too has arrived whole.
 */

const RELEASE = "__RELEASE__";
const HOME = self.registration.scope;
/** Two sites on one host keep their files apart. */
const PLACE = new URL(HOME).pathname.slice(0, -1);
const CACHE = `whist-club-${RELEASE}${PLACE}`;
/** The list of files is stored last, so it is there only once they all are. */
const CONTENTS = `${HOME}contents.json`;
const AT_ONCE = 4;

/** @type {Map<string, Promise<Response>>} */
const arriving = new Map();
/** @type {Map<string, number>} The share of each file that has come. */
const arrived = new Map();
let listing;

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) =>
  event.waitUntil(dropOldReleases().then(() => self.clients.claim())),
);

self.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const address = (origin + pathname).replace(/index\.html$/, "");
  const isPage = address.startsWith(HOME) && /^($|static\/|runtime\/)/.test(address.slice(HOME.length));
  if (isPage && event.request.method === "GET") event.respondWith(answer(event, address));
});

self.addEventListener("message", (event) => {
  const tell = (keeping) => event.source?.postMessage(keeping);
  const work = event.data === "keep" ? keepWhole(tell) : dropRuntime();
  const done = { state: event.data === "keep" ? "ready" : "absent" };
  event.waitUntil(
    work.then(
      () => tell(done),
      (error) => tell({ state: "failed", reason: error.name }),
    ),
  );
});

async function install() {
  const held = await Promise.all((await oldReleases()).map(isWhole));
  // A club that no longer offers offline play has no list of files.
  const isOffered = async () => (await fetch(CONTENTS, { method: "HEAD", cache: "no-cache" })).status !== 404;
  await (held.includes(true) && (await isOffered()) ? keepWhole(() => null) : keepFirstScreen());
  await self.skipWaiting();
}

const isWhole = async (cacheName) => Boolean(await caches.match(CONTENTS, { cacheName }));
const oldReleases = async () =>
  (await caches.keys()).filter((name) => name.match(/^whist-club-\w+(.*)/)?.[1] === PLACE && name !== CACHE);
const dropOldReleases = async () => Promise.all((await oldReleases()).map((name) => caches.delete(name)));

/** index.html names everything that the home screen needs. */
async function keepFirstScreen() {
  const page = await (await fetch(HOME)).text();
  const files = new Set(page.match(/static\/[^"]+/g));
  await (await caches.open(CACHE)).addAll([HOME, ...files]);
}

async function answer(event, address) {
  const kept = await caches.match(address, { cacheName: CACHE });
  if (kept && (await isWhole(CACHE))) return kept;
  if (address.startsWith(`${HOME}runtime/`)) return verified(address.slice(HOME.length));
  const response = await fetch(event.request).catch(() => Response.error());
  if (response.ok && !response.redirected) {
    const copy = response.clone();
    event.waitUntil(caches.open(CACHE).then((cache) => cache.put(address, copy)));
  }
  const isOutage = response.type === "error" || response.status >= 500;
  return (isOutage && kept) || response;
}

async function keepWhole(tell) {
  if (await isWhole(CACHE)) return;
  const { files } = await contents();
  const size = (share) =>
    Object.entries(files).reduce((sum, [name, file]) => sum + file.packed * share(name), 0);
  const report = () =>
    tell({ state: "downloading", share: size((name) => arrived.get(name) ?? 0) / size(() => 1) });
  const reporting = setInterval(report, 200);
  const names = Object.keys(files);
  const fetchInTurn = async () => {
    while (names.length) await verified(names.pop());
  };
  await Promise.all(Array.from({ length: AT_ONCE }, fetchInTurn)).finally(() => clearInterval(reporting));
  await (await caches.open(CACHE)).put(CONTENTS, new Response());
}

async function dropRuntime() {
  const cache = await caches.open(CACHE);
  await cache.delete(CONTENTS);
  for (const request of await cache.keys())
    if (request.url.startsWith(`${HOME}runtime/`)) await cache.delete(request);
  arrived.clear();
}

async function contents() {
  listing ??= await (await fetch(CONTENTS, { cache: "no-cache" })).json();
  if (listing.release === RELEASE) return listing;
  listing = undefined;
  self.registration.update().catch(() => null);
  throw new Error("The host has another release now.");
}

/** One of this release's files, which is downloaded once however many ask for it. */
async function verified(name) {
  if (!arriving.has(name)) {
    arriving.set(
      name,
      obtain(name).finally(() => arriving.delete(name)),
    );
  }
  return (await arriving.get(name)).clone();
}

/** A copy that is already here will do, from an earlier release or a download that broke off. */
async function obtain(name) {
  const { sha256, bytes } = (await contents()).files[name];
  // Some hosts add a script of their own to every page, so the page's hash cannot be relied on.
  const address = name === "index.html" ? HOME : HOME + name;
  let response = address === HOME ? undefined : await caches.match(address);
  let content = await response?.arrayBuffer();
  if (!content || (await digest(content)) !== sha256) {
    response = await fetch(address, { cache: "no-cache" });
    content = await received(response, (count) => arrived.set(name, Math.min(1, count / bytes)));
    if (!response.ok || (address !== HOME && (await digest(content)) !== sha256))
      throw new Error(`${name} is not whole`);
  }
  const headers = new Headers(response.headers);
  for (const header of ["Content-Encoding", "Content-Length", "Vary"]) headers.delete(header);
  if (name.endsWith(".wasm")) headers.set("Content-Type", "application/wasm");
  await (await caches.open(CACHE)).put(address, new Response(content, { headers }));
  arrived.set(name, 1);
  return new Response(content, { headers });
}

async function received(response, onProgress) {
  const reader = response.body.getReader();
  const pieces = [];
  for (let count = 0, piece = await reader.read(); !piece.done; piece = await reader.read()) {
    pieces.push(piece.value);
    count += piece.value.length;
    onProgress(count);
  }
  return new Blob(pieces).arrayBuffer();
}

async function digest(content) {
  return btoa(String.fromCharCode(...new Uint8Array(await crypto.subtle.digest("SHA-256", content))));
}
