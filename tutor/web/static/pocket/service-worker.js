/** Keeps a static export for when there is no network. The export puts `self.release` before this. */

/** @type {any} The page's types, which the other scripts are checked with, know no service worker. */
const worker = self;
/** @type {{version: string, files: string[]}} */
const { version, files } = worker.release;
// One host may have several exports, each under its own path.
const OWN = `pocket ${worker.registration.scope} `;

async function install() {
  const cache = await caches.open(OWN + version);
  // A host may send "index.html" on to "./", and a page that was redirected can't be shown from a cache.
  await cache.addAll(files.map((file) => new Request(file.replace("index.html", "./"), { cache: "reload" })));
  await worker.skipWaiting();
}

async function dropOlder() {
  const older = (await caches.keys()).filter((name) => name.startsWith(OWN) && name !== OWN + version);
  await Promise.all(older.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function respond(request) {
  const url = request.url.split(/[?#]/)[0].replace(/\/index\.html$/, "/");
  return (await caches.match(url, { cacheName: OWN + version, ignoreVary: true })) ?? fetch(request);
}

worker.addEventListener("install", (/** @type {any} */ event) => event.waitUntil(install()));
worker.addEventListener("activate", (/** @type {any} */ event) => event.waitUntil(dropOlder()));
worker.addEventListener("fetch", (/** @type {any} */ event) => event.respondWith(respond(event.request)));
