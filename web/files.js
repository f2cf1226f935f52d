// Files that the program asks for by name, from `tablebase/FOLDER/`. The sound ones are kept in Cache Storage.

import { requestFrame } from "./loop.js";

const CACHE_PREFIX = "goraku-tablebase-";
/** A request that hangs must not hold its place in the queue for ever. */
const TIMEOUT_MS = 30_000;

/** @typedef {{bytes: Uint8Array<ArrayBuffer>, isKept: boolean}} Arrival */

/** By URL: what has come, null if it failed, or undefined while it is on its way. @type {Map<string, Arrival | null | undefined>} */
const requests = new Map();
/** The browser's own cache may hold the same bad bytes. @type {Set<string>} */
const suspects = new Set();
/** @type {Promise<Cache | null> | undefined} */
let opening;
/** The URLs in the cache, or null if there is none. @type {Set<string> | null} */
let kept = new Set();

/**
 * @param {string} folder
 * @param {string} name
 */
const locate = (folder, name) => new URL(`tablebase/${folder}/${name}`, document.baseURI).href;

/** @param {string} folder */
function cacheFor(folder) {
  const open = async () => {
    const name = CACHE_PREFIX + folder;
    for (const other of await caches.keys()) {
      if (other.startsWith(CACHE_PREFIX) && other !== name) await caches.delete(other);
    }
    const cache = await caches.open(name);
    // A copy of the site under another path shares the cache.
    const urls = (await cache.keys()).map((request) => request.url);
    kept = new Set(urls.filter((url) => url.startsWith(locate(folder, ""))));
    return cache;
  };
  // Plain HTTP has no Cache Storage, and a private window may refuse it.
  return (opening ??= open()
    .catch(() => (kept = null))
    .finally(requestFrame));
}

/**
 * @param {string} folder
 * @param {string} url
 * @returns {Promise<Arrival | null>}
 */
async function load(folder, url) {
  const isSuspect = suspects.delete(url);
  const cache = await cacheFor(folder);
  // A suspect may still be on its way out of the cache.
  const stored = isSuspect ? undefined : await cache?.match(url).catch(() => undefined);
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  const response = stored ?? (await fetch(url, { signal, cache: isSuspect ? "reload" : "default" }));
  return response.ok ? { bytes: new Uint8Array(await response.arrayBuffer()), isKept: Boolean(stored) } : null;
}

export const fileCalls = {
  /**
   * Starts fetching a file if nobody has. Gives null while it is on its way, then whether it came.
   * @param {string} folder
   * @param {string} name
   */
  requestFile(folder, name) {
    const url = locate(folder, name);
    if (!requests.has(url)) {
      requests.set(url, undefined);
      load(folder, url)
        .catch(() => null)
        .then((arrival) => (requests.set(url, arrival), requestFrame()));
    }
    const arrival = requests.get(url);
    if (arrival === null) {
      requests.delete(url);
      suspects.add(url);
    }
    return arrival === undefined ? null : arrival !== null;
  },

  /**
   * @param {string} folder
   * @param {string} name
   */
  fileBytes: (folder, name) => requests.get(locate(folder, name))?.bytes,

  /**
   * Ends the request for a file that came: keeps it if it is sound, and drops it otherwise.
   * @param {string} folder
   * @param {string} name
   * @param {boolean} isSound
   */
  settleFile(folder, name, isSound) {
    const url = locate(folder, name);
    const arrival = requests.get(url);
    requests.delete(url);
    if (!isSound) suspects.add(url);
    cacheFor(folder)
      .then(async (cache) => {
        if (!isSound) await cache?.delete(url);
        else if (!arrival?.isKept) await cache?.put(url, new Response(arrival?.bytes));
        kept?.[isSound ? "add" : "delete"](url);
      })
      // Storage is full. The file is in the program's memory, so play goes on.
      .catch(() => (kept = null))
      .finally(requestFrame);
  },

  /** @param {string} folder */
  countKeptFiles(folder) {
    cacheFor(folder);
    return kept?.size;
  },
};
