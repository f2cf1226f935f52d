// Saves in localStorage. A result comes wrapped in an array, and null means that storage refused.

import { sendOnce } from "./loop.js";

const PREFIX = "goraku.";
const CACHES = `${PREFIX}cache.`;

/**
 * @template T
 * @param {() => T} action
 * @returns {[T] | null}
 */
function attempt(action) {
  try {
    return [action()];
  } catch {
    return null;
  }
}

export function watchStorage() {
  addEventListener("storage", ({ key }) => {
    if (key === null || (key.startsWith(PREFIX) && !key.startsWith(CACHES))) sendOnce("storage_changed");
  });
  // A page that comes back from the browser's cache has heard of no change meanwhile.
  addEventListener("pageshow", ({ persisted }) => persisted && sendOnce("storage_changed"));
  // The browser loads all of storage on its first use. Doing that now overlaps it with the download.
  storageCalls.count();
}

export const storageCalls = {
  /** @param {string} start */
  keys: (start) =>
    attempt(() =>
      Object.getOwnPropertyNames(localStorage)
        .filter((key) => key.startsWith(PREFIX + start))
        .map((key) => key.slice(PREFIX.length)),
    ),

  count: () => attempt(() => localStorage.length),

  /** @param {string} key */
  read: (key) => attempt(() => localStorage.getItem(PREFIX + key)),

  /**
   * @param {string} key
   * @param {string} text
   */
  write: (key, text) => attempt(() => localStorage.setItem(PREFIX + key, text)),

  /** @param {string} key */
  remove: (key) => attempt(() => localStorage.removeItem(PREFIX + key)),
};
