// Keeps one whole version of the game for playing offline. `scripts/web` fills in the two constants.
//
// The page always comes from the network while there is one, so a new version is used as soon as it is published. Every
// other file is in a folder that is named after its version, and so never changes.

/// <reference lib="webworker" />

const FOLDER = "BUILD_FOLDER";
const FILES = "BUILD_FILES".split(" ");
/** A network that is slower than this to give the page counts as none. */
const LONGEST_WAIT_MS = 4000;

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const cachePrefix = `maze-race ${worker.registration.scope} `;
const cacheName = cachePrefix + FOLDER;

async function keepThisVersion() {
  const cache = await caches.open(cacheName);
  const page = new Request("./", { cache: "no-cache" });
  await cache.addAll([page, "manifest.webmanifest", ...FILES.map((file) => `${FOLDER}/${file}`)]);
  await worker.skipWaiting();
}

async function deleteOtherVersions() {
  const others = (await caches.keys()).filter((name) => name.startsWith(cachePrefix) && name !== cacheName);
  await Promise.all(others.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const isThePage = request.mode === "navigate";
  const kept = await caches.match(isThePage ? "./" : request, { cacheName, ignoreVary: true });
  if (!isThePage || !kept) {
    return kept ?? fetch(request);
  }
  const options = { cache: /** @type {const} */ ("no-cache"), signal: AbortSignal.timeout(LONGEST_WAIT_MS) };
  const fresh = await fetch(request, options).catch(() => undefined);
  return fresh && fresh.status < 500 ? fresh : kept;
}

worker.addEventListener("install", (event) => event.waitUntil(keepThisVersion()));
worker.addEventListener("activate", (event) => event.waitUntil(deleteOtherVersions()));
worker.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
