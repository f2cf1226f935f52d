// Files that the program asks for by name, from `tablebase/FOLDER/`. The sound ones are kept in Cache Storage.
// A name such as `12.bin@300-499` stands for that range of a file's bytes.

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
/** The key in the cache of each file there, by its name. @type {Map<string, string>} */
const kept = new Map();
let canKeep = true;
let isOpened = false;

/**
 * @param {string} folder
 * @param {string} name
 */
const locate = (folder, name) => new URL(`tablebase/${folder}/${name}`, document.baseURI).href;

/**
 * A file is found by its name, under whatever address it was kept, because itch.io gives each upload a new path.
 * @param {string} folder
 * @param {string} name
 */
const keyOf = (folder, name) => kept.get(name) ?? `/tablebase/${folder}/${name}`;

/** @param {string} folder */
function cacheFor(folder) {
  const open = async () => {
    const name = CACHE_PREFIX + folder;
    for (const other of await caches.keys()) {
      if (other.startsWith(CACHE_PREFIX) && other !== name) await caches.delete(other);
    }
    const cache = await caches.open(name);
    for (const { url } of await cache.keys()) {
      const file = url.slice(url.lastIndexOf("/") + 1);
      // A second copy, kept under another address, only takes up room.
      if (kept.has(file)) cache.delete(url).catch(() => {});
      else kept.set(file, url);
    }
    return cache;
  };
  // Plain HTTP has no Cache Storage, and a private window may refuse it.
  return (opening ??= open()
    .catch(() => ((canKeep = false), null))
    .finally(() => ((isOpened = true), requestFrame())));
}

/**
 * @param {string} folder
 * @param {string} name
 * @returns {Promise<Arrival | null>}
 */
async function load(folder, name) {
  const url = locate(folder, name);
  const isSuspect = suspects.delete(url);
  const cache = await cacheFor(folder);
  // A suspect may still be on its way out of the cache.
  const stored = isSuspect ? undefined : await cache?.match(keyOf(folder, name)).catch(() => undefined);
  if (stored) return { bytes: new Uint8Array(await stored.arrayBuffer()), isKept: true };

  const [file, first, last] = name.split(/[@-]/);
  /** @type {HeadersInit} */
  const headers = first ? { Range: `bytes=${first}-${last}` } : {};
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  const response = await fetch(locate(folder, file), { signal, headers, cache: isSuspect ? "reload" : "default" });
  if (response.status === (first ? 206 : 200)) return { bytes: new Uint8Array(await response.arrayBuffer()), isKept: false };
  // A host that ignores a range is sending the whole file, which the program will ask for by its own name.
  await response.body?.cancel();
  return null;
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
      load(folder, name)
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
        const key = keyOf(folder, name);
        if (!isSound) await cache?.delete(key);
        else if (!arrival?.isKept) await cache?.put(key, new Response(arrival?.bytes));
        if (isSound) kept.set(name, key);
        else kept.delete(name);
      })
      // Storage is full. The file is in the program's memory, so play goes on.
      .catch(() => (canKeep = false))
      .finally(requestFrame);
  },

  /**
   * Gives null until that is known.
   * @param {string} folder
   * @param {string} name
   */
  isFileKept(folder, name) {
    cacheFor(folder);
    return isOpened ? kept.has(name) : null;
  },

  /** @param {string} folder */
  countKeptFiles(folder) {
    cacheFor(folder);
    return canKeep ? [...kept.keys()].filter((name) => /^\d+\.bin$/.test(name)).length : null;
  },
};
