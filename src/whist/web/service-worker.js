/**
 * Caches the page's files, in one of two modes. By default it tries the network first and caches what comes,
 * so the cache never hides a new release. Once the player has downloaded the game for offline play, it serves
 * that release from the cache, and a new release takes over only when all its files are cached too.
 */

const RELEASE = "__RELEASE__";
const HOME = self.registration.scope;
/** The site's path is part of the cache's name, so that two sites on one host do not share files. */
const SITE_PATH = new URL(HOME).pathname.slice(0, -1);
const CACHE = `whist-club-${RELEASE}${SITE_PATH}`;
/** The manifest is cached last, so its presence shows that the whole release is cached. */
const CONTENTS = `${HOME}contents.json`;
/** No host has this file. The page fetches it to ask whether the site has been taken down. */
const SITE_CHECK = `${HOME}site-check`;
const PARALLEL_DOWNLOADS = 4;

/** @type {Map<string, Promise<Response>>} */
const downloads = new Map();
/** @type {Map<string, number>} The fraction of each file that has been downloaded. */
const progress = new Map();
let manifest;
let hasLeft = false;

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) =>
  event.waitUntil(dropOldReleases().then(() => self.clients.claim())),
);

self.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const address = (origin + pathname).replace(/index\.html$/, "");
  const isPage =
    !hasLeft && address.startsWith(HOME) && /^($|static\/|runtime\/)/.test(address.slice(HOME.length));
  if (isPage && event.request.method === "GET") event.respondWith(answer(event, address));
  // A fully cached page makes this check itself, once it no longer needs the cache to open.
  if (isPage && event.request.mode === "navigate")
    event.waitUntil(isFullyCached(CACHE).then((isCached) => isCached || leaveIfSiteIsGone()));
  if (address === SITE_CHECK)
    event.respondWith(leaveIfSiteIsGone().then(() => new Response(hasLeft ? "gone" : "")));
});

self.addEventListener("message", (event) => {
  const notify = (status) => event.source?.postMessage(status);
  const work = event.data === "keep" ? cacheRelease(notify) : dropRuntime();
  const done = { state: event.data === "keep" ? "ready" : "absent" };
  event.waitUntil(
    work.then(
      () => notify(done),
      (error) => notify({ state: "failed", reason: error.name, file: error.file }),
    ),
  );
});

async function install() {
  const held = await Promise.all((await oldReleases()).map(isFullyCached));
  // A club that no longer offers offline play has no list of files.
  const isOffered = async () => (await fetch(CONTENTS, { method: "HEAD", cache: "no-cache" })).status !== 404;
  await (held.includes(true) && (await isOffered()) ? cacheRelease(() => null) : cacheHomeScreen());
  await self.skipWaiting();
}

/**
 * If the host answers but no longer has this script, the site has been taken down, and whatever is at its
 * address now must show. Only the cached files are deleted: the games are in IndexedDB, and stay.
 */
async function leaveIfSiteIsGone() {
  const script = await fetch(location.href, { cache: "no-store" }).catch(() => null);
  // Some hosts answer every unknown address with their home page.
  const isHomePage = script?.ok && !script.redirected && script.headers.get("Content-Type")?.includes("html");
  if (!(isHomePage || [404, 410].includes(script?.status))) return;
  hasLeft = true;
  await Promise.all([self.registration.unregister(), caches.delete(CACHE)]);
}

const isFullyCached = async (cacheName) => Boolean(await caches.match(CONTENTS, { cacheName }));
const oldReleases = async () =>
  (await caches.keys()).filter(
    (name) => name.match(/^whist-club-\w+(.*)/)?.[1] === SITE_PATH && name !== CACHE,
  );
const dropOldReleases = async () => Promise.all((await oldReleases()).map((name) => caches.delete(name)));

/** index.html names everything that the home screen needs. */
async function cacheHomeScreen() {
  const page = await (await fetch(HOME)).text();
  const files = new Set(page.match(/static\/[^"]+/g));
  await (await caches.open(CACHE)).addAll([HOME, ...files]);
}

async function answer(event, address) {
  const kept = await caches.match(address, { cacheName: CACHE });
  if (kept && (await isFullyCached(CACHE))) return kept;
  if (address.startsWith(`${HOME}runtime/`)) return getFile(address.slice(HOME.length));
  const response = await fetch(event.request).catch(() => Response.error());
  if (response.ok && !response.redirected) {
    const copy = response.clone();
    event.waitUntil(caches.open(CACHE).then((cache) => cache.put(address, copy)));
  }
  const isOutage = response.type === "error" || response.status >= 500;
  return (isOutage && kept) || response;
}

async function cacheRelease(notify) {
  if (await isFullyCached(CACHE)) return;
  const { files } = await contents();
  const size = (share) =>
    Object.entries(files).reduce((sum, [name, file]) => sum + file.packed * share(name), 0);
  const report = () =>
    notify({ state: "downloading", share: size((name) => progress.get(name) ?? 0) / size(() => 1) });
  const reporting = setInterval(report, 200);
  const names = Object.keys(files);
  const downloadNext = async () => {
    while (names.length) await getFile(names.pop());
  };
  await Promise.all(Array.from({ length: PARALLEL_DOWNLOADS }, downloadNext)).finally(() =>
    clearInterval(reporting),
  );
  await (await caches.open(CACHE)).put(CONTENTS, new Response());
}

async function dropRuntime() {
  const cache = await caches.open(CACHE);
  await cache.delete(CONTENTS);
  for (const request of await cache.keys())
    if (request.url.startsWith(`${HOME}runtime/`)) await cache.delete(request);
  progress.clear();
}

async function contents() {
  manifest ??= await (await fetch(CONTENTS, { cache: "no-cache" })).json();
  if (manifest.release === RELEASE) return manifest;
  manifest = undefined;
  self.registration.update().catch(() => null);
  throw new Error("The host has another release now.");
}

/** Get one of this release's files. Requests for the same file share one download. */
async function getFile(name) {
  if (!downloads.has(name)) {
    downloads.set(
      name,
      cacheFile(name).finally(() => downloads.delete(name)),
    );
  }
  return (await downloads.get(name)).clone();
}

/** Cache a file and check its hash. A matching copy from an earlier release or download is reused. */
async function cacheFile(name) {
  const { sha256, bytes } = (await contents()).files[name];
  // Some hosts add a script of their own to every page, so the page's hash cannot be relied on.
  const address = name === "index.html" ? HOME : HOME + name;
  let response = address === HOME ? undefined : await caches.match(address);
  let content = await response?.arrayBuffer();
  if (!content || (await digest(content)) !== sha256) {
    response = await fetch(address, { cache: "no-cache" });
    const onProgress = (count) => progress.set(name, Math.min(1, count / bytes));
    content = await readWithProgress(response, onProgress).catch(() => undefined);
    if (!response.ok || !content || (address !== HOME && (await digest(content)) !== sha256))
      throw Object.assign(new Error(`${name} is not as it was published`), { file: name });
  }
  const headers = new Headers(response.headers);
  for (const header of ["Content-Encoding", "Content-Length", "Vary"]) headers.delete(header);
  if (name.endsWith(".wasm")) headers.set("Content-Type", "application/wasm");
  await (await caches.open(CACHE)).put(address, new Response(content, { headers }));
  progress.set(name, 1);
  return new Response(content, { headers });
}

async function readWithProgress(response, onProgress) {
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
