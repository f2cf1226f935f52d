// The relay that `scripts/play` and the tests embed in the site's own server. It keeps messages in memory only.

import { Aedes } from "aedes";
import { WebSocketServer } from "ws";
import { MOST_MESSAGE_BYTES, MOST_PACKET_BYTES } from "../../web/mqtt.js";
import { asOlderStream } from "./mqtt5.js";

export const RELAY_PATH = "/relay";
export const MOST_CONNECTIONS = 100;
/** Beyond this many topics, the one that has been silent longest is forgotten. */
export const MOST_KEPT = 500;
const MOST_SUBSCRIPTIONS = 4;
const TOPIC = /^goraku\/[\w+]{1,64}\/[\w+-]{1,64}$/;

/** @typedef {{persistence: {storeRetained(packet: {topic: string, payload: Buffer}): Promise<void>}}} Persistent */

async function createBroker() {
  /** The topics that have a kept message, the oldest first. @type {Set<string>} */
  const kept = new Set();
  /** @type {WeakMap<object, number>} */
  const subscriptions = new WeakMap();
  /** @type {Aedes} */
  const broker = await Aedes.createBroker({
    authorizePublish(_client, { topic, payload, qos, retain }, done) {
      if (!TOPIC.test(topic) || qos > 0 || payload.length > MOST_MESSAGE_BYTES) return done(new Error("Not a room's message"));
      if (retain) kept.delete(topic);
      if (retain && payload.length > 0) kept.add(topic);
      if (kept.size > MOST_KEPT) {
        const [oldest] = kept;
        kept.delete(oldest);
        /** @type {Aedes & Persistent} */ (broker).persistence.storeRetained({ topic: oldest, payload: Buffer.alloc(0) });
      }
      done(null);
    },
    authorizeSubscribe(client, subscription, done) {
      const count = (subscriptions.get(client) ?? 0) + 1;
      subscriptions.set(client, count);
      done(null, TOPIC.test(subscription.topic) && count <= MOST_SUBSCRIPTIONS ? subscription : null);
    },
  });
  return broker;
}

/**
 * Starts a relay at `RELAY_PATH` on a server.
 * @param {import("node:http").Server} server
 */
export async function embedBroker(server) {
  const sockets = new WebSocketServer({ noServer: true, path: RELAY_PATH, maxPayload: 4 * MOST_PACKET_BYTES });
  /** @type {Aedes | null} */
  let broker = await createBroker();
  server.on("upgrade", (request, socket, head) => {
    const taker = broker;
    if (!taker || sockets.clients.size >= MOST_CONNECTIONS) return socket.destroy();
    sockets.handleUpgrade(request, socket, head, (client) => taker.handle(asOlderStream(client), request));
  });

  /** Breaks every connection, refuses new ones and forgets all that was kept. The site is still served. */
  async function stop() {
    const stopping = broker;
    broker = null;
    for (const client of sockets.clients) client.terminate();
    if (stopping) await new Promise((done) => stopping.close(() => done(null)));
  }

  async function start() {
    broker ??= await createBroker();
  }

  return { start, stop, restartEmpty: () => stop().then(start) };
}
