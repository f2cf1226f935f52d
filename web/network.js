// A room's connections to its relays; `PageNetwork` in `src/platform/web` is the other end.

/* global MQTT_CLIENT */

import { DirectChannel } from "./direct.js";
import { download } from "./download.js";
import { answerNews, runWhileHidden } from "./loop.js";
import { fetchServers } from "./relays.js";

/** @typedef {import("./mqtt.js").Delivery} Delivery */
/** @typedef {{connection?: ReturnType<import("./mqtt.js").connect>}} Line It has no connection until the client has come. */

/** How many messages may wait for a frame. Beyond that the oldest is lost, which a room makes up for. */
const MOST_WAITING = 256;
/** How soon `relays.json` is asked for again, if its host could not be reached. */
const RELAYS_RETRY_MS = 3000;

/** @type {Promise<typeof import("./mqtt.js")> | null} */
let client = null;
/** After a failure, the browser's own cache may hold the same bad bytes. */
let isSuspect = false;

/** A browser remembers a failed import for good, so the file is downloaded first and imported from memory. */
function loadClient() {
  const load = async () => {
    const bytes = await new Response(await download(MQTT_CLIENT, () => {}, isSuspect ? "reload" : "default")).blob();
    const url = URL.createObjectURL(new Blob([bytes], { type: "text/javascript" }));
    return import(url).finally(() => URL.revokeObjectURL(url));
  };
  return (client ??= load().catch((error) => {
    [client, isSuspect] = [null, true];
    throw error;
  }));
}

/** @param {number} length */
const entropy = (length) => crypto.getRandomValues(new Uint8Array(length));
const newId = () => Array.from(entropy(11), (byte) => byte.toString(16).padStart(2, "0")).join("");

class Network {
  /** It stays the same, so that a relay ends a dead connection, and sends its will, before it takes the next. */
  id = newId();
  /** @type {import("./relays.js").Servers | null} */
  servers = null;
  /** By relay. @type {Map<string, Line>} */
  lines = new Map();
  /** @type {Delivery[]} */
  waiting = [];
  /** @type {Delivery | undefined} */
  taken;

  /**
   * @param {string} relay
   * @param {string} filter
   * @param {string} will
   */
  open(relay, filter, will) {
    this.close(relay);
    /** @type {Line} */
    const line = {};
    this.lines.set(relay, line);
    const isWanted = () => this.lines.get(relay) === line;
    const deliver = (/** @type {Delivery} */ delivery) => isWanted() && this.deliver(delivery);
    loadClient()
      .then(({ connect }) => {
        if (isWanted()) line.connection = connect({ relay, clientId: this.id, filter, will }, deliver);
      })
      .catch(() => deliver(["closed", relay]));
  }

  /** @param {string} relay */
  close(relay) {
    this.lines.get(relay)?.connection?.close();
    this.lines.delete(relay);
    this.waiting = this.waiting.filter(([, name, payload]) => payload || name !== relay);
  }

  /** @param {Delivery} delivery */
  deliver(delivery) {
    const oldest = this.waiting.findIndex(([, , payload]) => payload);
    if (this.waiting.length >= MOST_WAITING && oldest >= 0) this.waiting.splice(oldest, 1);
    this.waiting.push(delivery);
    answerNews();
  }
}

/** @type {Map<string, Network>} */
const networks = new Map();
const find = (/** @type {string} */ id) => /** @type {Network} */ (networks.get(id));

/** @param {Network} network */
async function findRelays(network) {
  network.servers = await fetchServers();
  if (network.servers) answerNews();
  else setTimeout(() => networks.has(network.id) && findRelays(network), RELAYS_RETRY_MS);
}

let outgoing = new Uint8Array();

/** @param {Uint8Array} payload the bytes that the next `publish` or `sendDirect` sends */
export function loadPayload(payload) {
  outgoing = payload.slice();
}

/** Each call but the first two starts with a network's id. A reply in an array may also be null, for none. */
export const networkCalls = {
  entropy,

  openNetwork() {
    const network = new Network();
    networks.set(network.id, network);
    runWhileHidden(true);
    findRelays(network);
    return network.id;
  },

  /** @param {string} id */
  closeNetwork(id) {
    for (const [relay, { connection }] of find(id).lines) {
      connection?.sayGoodbye();
      find(id).close(relay);
    }
    networks.delete(id);
    runWhileHidden(networks.size > 0);
  },

  /** @param {string} id */
  relays: (id) => find(id).servers && [find(id).servers?.relays],

  /** @type {(id: string, relay: string, filter: string, will: string) => void} */
  openRelay: (id, relay, filter, will) => find(id).open(relay, filter, will),

  /** @type {(id: string, relay: string) => void} */
  closeRelay: (id, relay) => find(id).close(relay),

  /** @type {(id: string, relay: string, topic: string) => void} */
  publish: (id, relay, topic) => find(id).lines.get(relay)?.connection?.publish(topic, outgoing),

  /** @param {string} id */
  nextDelivery(id) {
    const taken = (find(id).taken = find(id).waiting.shift());
    return taken && [taken.slice(0, 2)];
  },

  /** @param {string} id */
  deliveredPayload: (id) => find(id).taken?.[2],
};

/** @type {Map<string, DirectChannel>} */
const channels = new Map();
const channel = (/** @type {string} */ id) => /** @type {DirectChannel} */ (channels.get(id));

/** The first call takes a network's id, and the others a channel's. No bytes means that there is nothing to take. */
export const directCalls = {
  /** @type {(networkId: string, role: string) => [string] | null} */
  openDirect(networkId, role) {
    if (!window.RTCPeerConnection) return null;
    const id = newId();
    channels.set(id, new DirectChannel(role === "caller", find(networkId).servers?.ice ?? []));
    return [id];
  },

  /** @param {string} id */
  closeDirect(id) {
    channel(id).close();
    channels.delete(id);
  },

  /** @param {string} id */
  takeSignal: (id) => new TextEncoder().encode(channel(id).takeSignal()),

  /** @type {(id: string, signal: string) => void} */
  hearSignal: (id, signal) => channel(id).hearSignal(signal),

  /** @param {string} id */
  sendDirect: (id) => channel(id).send(outgoing),

  /** @param {string} id */
  receiveDirect: (id) => channel(id).waiting.shift() ?? new Uint8Array(),
};
