// Reads `relays.json`, in which the site's host names its relays.

/** A request that hangs must not keep a room waiting for ever. */
const TIMEOUT_MS = 10_000;

/**
 * Whether this is an address that a WebSocket can open. It is used as written, because every device must hash
 * the same text to agree on a room's relay.
 * @param {unknown} address
 */
export function isRelay(address) {
  try {
    return typeof address === "string" && /^wss?:\/\/[^/\s#@][^\s#@]*$/.test(address) && Boolean(new URL(address));
  } catch {
    return false;
  }
}

/** @param {RequestCache} cache */
const request = (cache) => fetch("relays.json", { cache, signal: AbortSignal.timeout(TIMEOUT_MS) });

/** @param {string} text */
function parse(text) {
  try {
    const relays = text.trim() ? JSON.parse(text)?.relays : [];
    if (!Array.isArray(relays)) throw new Error('"relays" is not a list');
    for (const relay of relays) if (!isRelay(relay)) throw new Error(`${JSON.stringify(relay)} is not a ws:// or wss:// address`);
    return relays;
  } catch (error) {
    console.warn(`relays.json gives no relays: ${/** @type {Error} */ (error).message}`);
    return [];
  }
}

/**
 * Gives null if the host cannot be reached just now.
 * @returns {Promise<string[] | null>}
 */
export async function fetchRelays() {
  try {
    // A device that is offline for now uses the list that it read last, and so connects when it can.
    const response = await request("no-cache").catch(() => request("force-cache"));
    // Some hosts answer 403 for a file that is not there.
    if ([403, 404].includes(response.status)) return [];
    return response.ok ? parse(await response.text()) : null;
  } catch {
    return null;
  }
}
