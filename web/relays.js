// Reads `relays.json`, in which the site's host names its relays, and any servers that help two players to connect directly.

/** @typedef {{relays: string[], ice: RTCIceServer[]}} Servers */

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

export const ICE_FORMS = "an address like stun:stun.example.org:3478 or turn:NAME:PASSWORD@turn.example.org:3478";

/**
 * Gives null for an address that WebRTC would refuse, such as a TURN server's with no password.
 * @param {unknown} address
 * @returns {RTCIceServer | null}
 */
export function iceServer(address) {
  const form = /^(stuns?|turns?):(?:([^\s:]+):(\S+)@)?((?:[\w.-]+|\[[\da-f:]+\])(?::\d+)?)(\?transport=(?:udp|tcp))?$/i;
  const [, scheme, username, credential, host, transport = ""] = String(address).match(form) ?? [];
  if (!scheme || (/^turn/i.test(scheme) ? !username : username || transport)) return null;
  return { urls: `${scheme.toLowerCase()}:${host}${transport}`, username, credential };
}

/**
 * Rooms work without these servers, so a bad one costs only itself.
 * @param {unknown} list
 */
function readIce(list) {
  return [list ?? []].flat().flatMap((address) => {
    const server = iceServer(address);
    if (!server) console.warn(`In relays.json, ${JSON.stringify(address)} is not ${ICE_FORMS}`);
    return server ?? [];
  });
}

/** @param {RequestCache} cache */
const request = (cache) => fetch("relays.json", { cache, signal: AbortSignal.timeout(TIMEOUT_MS) });

/**
 * @param {string} text
 * @returns {Servers}
 */
function parse(text) {
  try {
    const { relays, ice } = text.trim() ? (JSON.parse(text) ?? {}) : { relays: [], ice: [] };
    if (!Array.isArray(relays)) throw new Error('"relays" is not a list');
    for (const relay of relays) if (!isRelay(relay)) throw new Error(`${JSON.stringify(relay)} is not a ws:// or wss:// address`);
    return { relays, ice: readIce(ice) };
  } catch (error) {
    console.warn(`relays.json gives no relays: ${/** @type {Error} */ (error).message}`);
    return { relays: [], ice: [] };
  }
}

/**
 * Gives null if the host cannot be reached just now.
 * @returns {Promise<Servers | null>}
 */
export async function fetchServers() {
  try {
    // A device that is offline for now uses the list that it read last, and so connects when it can.
    const response = await request("no-cache").catch(() => request("force-cache"));
    // Some hosts answer 403 for a file that is not there.
    if ([403, 404].includes(response.status)) return { relays: [], ice: [] };
    return response.ok ? parse(await response.text()) : null;
  } catch {
    return null;
  }
}
