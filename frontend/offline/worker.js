// Shows the offline page when a page cannot be fetched. The server fills in the assets' folder, which names the release.
const STORE = 'konane-ASSETS/';
const PAGE = 'offline';
const PARTS = [
  'ASSETS/icon.svg',
  'ASSETS/offline/retry.js',
  'ASSETS/styles/all.css',
  'ASSETS/fonts/source-sans-3-latin-wght-normal.woff2',
  'ASSETS/fonts/source-sans-3-latin-ext-wght-normal.woff2',
];

/**
 * The parts of a worker's events that are used here; the type checker knows only a window's.
 *
 * @typedef {Event & {
 *   request: Request,
 *   waitUntil(work: Promise<unknown>): void,
 *   respondWith(response: Promise<Response>): void,
 * }} WorkerEvent
 */

/** @param {string} type @param {(event: WorkerEvent) => void} handler */
function on(type, handler) {
  self.addEventListener(type, (event) => handler(/** @type {WorkerEvent} */ (event)));
}

async function dropOlderStores() {
  const older = (await caches.keys()).filter((name) => name.startsWith('konane-') && name !== STORE);
  await Promise.all(older.map((name) => caches.delete(name)));
}

/** @param {Request} request */
async function pageOrOfflinePage(request) {
  const answer = await fetch(request).catch(() => Response.error());
  // A proxy answers for a server that is down. Our own "every seat is taken" page retries by itself.
  const down = answer.type === 'error' || (answer.status >= 502 && !answer.headers.has('Refresh'));
  return (down && (await caches.match(PAGE, { ignoreVary: true }))) || answer;
}

on('install', (event) => event.waitUntil(caches.open(STORE).then((store) => store.addAll([PAGE, ...PARTS]))));
on('activate', (event) => event.waitUntil(dropOlderStores()));
on('fetch', (event) => {
  const { request } = event;
  if (request.mode === 'navigate') {
    event.respondWith(pageOrOfflinePage(request));
  } else if (PARTS.some((part) => request.url.endsWith(part))) {
    event.respondWith(caches.match(request, { ignoreVary: true }).then((stored) => stored ?? fetch(request)));
  }
});
