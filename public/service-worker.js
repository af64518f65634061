// Stores a whole release, so that the game plays offline. It is not wasm, because a service worker
// must add its listeners at once. The build defines RELEASE, the folder's name, and FILES.

/** How long the host has to answer a visit, before the stored page is shown. */
const HOST_TIMEOUT_MILLISECONDS = 2500;

// Several copies of the game may share one origin, each in a folder of its own.
const cachePrefix = `teratrias ${registration.scope} `;
const cacheName = cachePrefix + RELEASE;

addEventListener("install", event => event.waitUntil(storeRelease()));
addEventListener("activate", event => event.waitUntil(dropOldReleases()));
addEventListener("fetch", event => event.respondWith(answer(event.request)));

/** A release is stored whole or not at all. */
async function storeRelease() {
  const cache = await caches.open(cacheName);
  try {
    await cache.addAll(FILES.map(file => new Request(file, { cache: "no-cache" })));
  } catch (error) {
    await caches.delete(cacheName);
    throw error;
  }
  await skipWaiting();
}

/** The release before this one stays, for tabs that still run it. */
async function dropOldReleases() {
  const names = await caches.keys();
  const older = names.filter(name => name.startsWith(cachePrefix) && name !== cacheName);
  await Promise.all([clients.claim(), ...older.slice(0, -1).map(name => caches.delete(name))]);
}

async function stored(request) {
  return (await caches.match(request, { cacheName })) ?? caches.match(request);
}

/** A visit asks the host first, so a new release comes with the next visit and never during one. */
async function answer(request) {
  const [address] = request.url.split(/[?#]/);
  const isVisit = address === registration.scope || address === `${registration.scope}index.html`;
  const found = await stored(isVisit ? `${RELEASE}/page.html` : request);
  if (!isVisit || !found) return found ?? fetch(request);

  const timeout = new Promise(resolve => setTimeout(resolve, HOST_TIMEOUT_MILLISECONDS));
  const fresh = await Promise.race([fetch(request, { cache: "no-cache" }).catch(() => null), timeout]);
  if (fresh?.status < 500) return fresh;
  // The host may have redirected page.html, and a browser refuses such a response for a visit.
  return new Response(found.body, { headers: { "content-type": "text/html" } });
}
