/**
 * Lets the installed page open while the server is out of reach. The network always comes first, so the
 * cache can never hide a new release.
 */

const CACHE = "whist-club-__RELEASE__";
const HOME = self.registration.scope;

self.addEventListener("install", (event) =>
  event.waitUntil(keepFirstScreen().then(() => self.skipWaiting())),
);
self.addEventListener("activate", (event) =>
  event.waitUntil(dropOldReleases().then(() => self.clients.claim())),
);

self.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const path = origin + pathname;
  const isPage = path === HOME || path.startsWith(`${HOME}static/`);
  if (isPage && event.request.method === "GET") event.respondWith(freshOrKept(event, path));
});

/** index.html names everything that the home screen needs. */
async function keepFirstScreen() {
  const page = await (await fetch(HOME)).text();
  const files = new Set(page.match(/static\/[^"]+/g));
  await (await caches.open(CACHE)).addAll([HOME, ...files]);
}

async function dropOldReleases() {
  const old = (await caches.keys()).filter((name) => name.startsWith("whist-club-") && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
}

/**
 * @param {FetchEvent} event
 * @param {string} path
 */
async function freshOrKept(event, path) {
  const response = await fetch(event.request).catch(() => Response.error());
  if (response.ok) {
    const copy = response.clone();
    event.waitUntil(caches.open(CACHE).then((cache) => cache.put(path, copy)));
  }
  const isOutage = response.type === "error" || response.status >= 500;
  return (isOutage && (await caches.match(path, { cacheName: CACHE }))) || response;
}
