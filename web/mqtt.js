// One connection to one relay. With its library it is a file of its own, which only a room downloads.
// `src/platform/native/mqtt.rs` does the same on the desktop.

import mqtt from "mqtt";

/** The same as `net::MOST_MESSAGE_BYTES`. */
export const MOST_MESSAGE_BYTES = 64 * 1024;
/** A message, with room for its topic and properties. */
export const MOST_PACKET_BYTES = MOST_MESSAGE_BYTES + 1024;
/** How long a relay keeps a device's last message. */
export const KEPT_SECONDS = 35 * 86_400;
const KEEP_ALIVE_SECONDS = 30;
const CONNECT_MS = 10_000;

/**
 * What has happened, the relay or topic that it happened to, and a message's payload.
 * @typedef {[kind: "opened" | "closed" | "live" | "kept", name: string, payload?: Uint8Array]} Delivery
 */

/**
 * Connects and subscribes. Nothing is delivered after "closed", or after `close`.
 * @param {{relay: string, clientId: string, filter: string, will: string}} settings
 * @param {(delivery: Delivery) => void} deliver
 */
export function connect({ relay, clientId, filter, will }, deliver) {
  const client = mqtt.connect(relay, {
    clientId,
    protocolVersion: 5,
    keepalive: KEEP_ALIVE_SECONDS,
    connectTimeout: CONNECT_MS,
    // The room decides when to try again.
    reconnectPeriod: 0,
    queueQoSZero: false,
    will: { topic: will, payload: "", qos: 0, retain: false },
    properties: { maximumPacketSize: MOST_PACKET_BYTES },
  });
  let isOver = false;
  const fail = () => {
    if (isOver) return;
    isOver = true;
    client.end(true);
    deliver(["closed", relay]);
  };
  client.on("error", fail).on("close", fail).on("disconnect", fail);
  client.on("connect", () => {
    client.subscribe(filter, (error) => (error ? fail() : isOver || deliver(["opened", relay])));
  });
  client.on("message", (topic, payload, { retain }) => {
    if (!isOver && payload.length <= MOST_MESSAGE_BYTES) deliver([retain ? "kept" : "live", topic, payload]);
  });

  return {
    /**
     * @param {string} topic
     * @param {Uint8Array} payload
     */
    publish(topic, payload) {
      if (!client.connected || payload.length > MOST_MESSAGE_BYTES) return;
      client.publish(topic, /** @type {Buffer} */ (payload), { retain: true, properties: { messageExpiryInterval: KEPT_SECONDS } });
    },

    /** Sends what the last will would. Unlike a broken connection, this lets earlier messages go out first. */
    sayGoodbye() {
      if (client.connected) client.publish(will, "");
    },

    close() {
      isOver = true;
      client.end(!client.connected);
    },
  };
}
