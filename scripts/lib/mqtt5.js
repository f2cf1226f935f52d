// Lets aedes, which speaks only MQTT 3.1.1, serve Goraku's clients, which speak MQTT 5 so that their messages expire.
// Each packet is written again in the other version, without its properties.

import { Duplex } from "node:stream";
import { generate, parser } from "mqtt-packet";
import { MOST_PACKET_BYTES } from "../../web/mqtt.js";

/** A client that has left this much unread is dropped. */
const MOST_UNSENT_BYTES = 4 << 20;
const NOT_AUTHORIZED = 0x87;

/**
 * A WebSocket that carries MQTT 5, as a stream of MQTT 3.1.1.
 * @param {import("ws").WebSocket} socket
 */
export function asOlderStream(socket) {
  const [fromClient, fromBroker] = [parser(), parser()];
  const stream = new Duplex({
    // aedes handles all that one read gives it at once, and may then reorder or drop it. This gives it a packet a read.
    readableObjectMode: true,
    read: () => socket.resume(),
    write(bytes, _encoding, done) {
      fromBroker.parse(bytes);
      done(socket.bufferedAmount > MOST_UNSENT_BYTES ? new Error("The client has stopped reading") : null);
    },
    destroy(error, done) {
      socket.terminate();
      done(error);
    },
  });
  const fail = () => stream.destroy();

  fromClient.on("packet", (packet) => {
    if (packet.cmd === "connect" && packet.protocolVersion !== 5) return fail();
    // A clean session leaves nothing behind but what is retained.
    const older = packet.cmd === "connect" ? { ...packet, protocolVersion: /** @type {const} */ (4), clean: true } : packet;
    if (!stream.push(generate(older))) socket.pause();
  });
  fromBroker.on("packet", (packet) => {
    if (packet.cmd === "connack") packet.reasonCode = packet.returnCode ? NOT_AUTHORIZED : 0;
    if (packet.cmd === "unsuback") packet.granted = [0];
    socket.send(generate(packet, { protocolVersion: 5 }));
  });
  socket.on("message", (bytes) => {
    try {
      // A packet may span messages, so the limit is also on what the parser is left holding.
      if (fromClient.parse(/** @type {Buffer} */ (bytes)) > MOST_PACKET_BYTES) fail();
    } catch {
      fail();
    }
  });
  // The broker still reads what has come, which may end with a clean goodbye.
  socket.on("close", () => stream.push(null)).on("error", fail);
  fromClient.on("error", fail);
  fromBroker.on("error", fail);
  return stream;
}
