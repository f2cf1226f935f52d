// Saves in localStorage. A result comes wrapped in an array, and null means that storage refused.

const PREFIX = "goraku.";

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

export const storageCalls = {
  keys: () =>
    attempt(() =>
      Object.keys(localStorage)
        .filter((key) => key.startsWith(PREFIX))
        .map((key) => key.slice(PREFIX.length)),
    ),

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
