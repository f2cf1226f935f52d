// Keeps one whole version of the site for offline play. The tablebase is the page's own business,
// and `relays.json` is always the host's.

/* global VERSION, INTEGRITY, MQTT_CLIENT */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const HOME = worker.registration.scope;
/** One origin may host several copies, under different paths. */
const PREFIX = `goraku-site ${HOME} `;
const KEPT = ["./", ...Object.keys(INTEGRITY), "manifest.json", "icon.svg"].map((name) => new URL(name, HOME).href);

/** Fails, leaving the version before in charge, unless every file has come and belongs to this one. */
async function install() {
  const responses = await Promise.all(
    KEPT.map(async (url) => {
      // The page has just fetched the program's files, whose names change with their contents.
      const integrity = INTEGRITY[url.slice(HOME.length)];
      const response = await (integrity
        ? fetch(url, { cache: "force-cache", integrity }).catch(() => fetch(url, { cache: "reload", integrity }))
        : fetch(url === HOME ? "index.html" : url, { cache: "no-cache" }));
      if (!response.ok) throw new Error(`${url}: ${response.status}`);
      // A browser refuses a page whose response was redirected, as some hosts do with index.html.
      return new Response(await response.blob(), { headers: { "Content-Type": response.headers.get("Content-Type") ?? "" } });
    }),
  );
  // Hosts may add to the page, so it is recognised by its version rather than by its hash.
  if (!(await responses[0].clone().text()).includes(VERSION)) throw new Error("The page is from another version");
  const cache = await caches.open(PREFIX + VERSION);
  await Promise.all(KEPT.map((url, index) => cache.put(url, responses[index])));
  // A running page still finds its own files, as `activate` keeps them, so there is nothing to wait for.
  await worker.skipWaiting();
}

/** The version before stays, for a page of it that is still loading its program or its parts. */
async function activate() {
  const others = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== PREFIX + VERSION);
  await Promise.all(others.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * @param {string} url
 * @param {Request} request
 */
async function answer(url, request) {
  // The name of a program's file says which it is, so any version's cache may hold it.
  const cacheName = KEPT.includes(url) ? PREFIX + VERSION : undefined;
  return (await caches.match(url, { cacheName })) ?? fetch(request);
}

/**
 * Most visitors never open a room, so its client is kept only once a page has asked for it.
 * @param {string} url
 * @param {Request} request
 */
async function answerAndKeep(url, request) {
  const response = (await caches.match(url)) ?? (await fetch(url, { cache: request.cache, integrity: MQTT_CLIENT.integrity }));
  const cache = await caches.open(PREFIX + VERSION);
  // If storage is full, the room still opens.
  if (response.ok) await cache.put(url, response.clone()).catch(() => {});
  return response;
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const url = event.request.url.replace(/[?#].*/, "").replace(/index\.html$/, "");
  if (url === HOME + MQTT_CLIENT.name) event.respondWith(answerAndKeep(url, event.request));
  else if (KEPT.includes(url) || /(\.wasm\.xz|\/mqtt-\w+\.js)$/.test(url)) event.respondWith(answer(url, event.request));
});
