// Doubles the rooms on a Mosquitto of its own until deliveries are late or lost, or its time is up.
//
// usage: node relay-load.js [MOST_ROOMS]

import { once } from "node:events";
import { createHistogram, monitorEventLoopDelay } from "node:perf_hooks";
import { setTimeout as sleep } from "node:timers/promises";
import { generate, parser } from "mqtt-packet";
import { WebSocket } from "ws";
import { KEPT_SECONDS } from "../../web/mqtt.js";
import { startMosquitto } from "./mosquitto.js";

const FIRST_ROOMS = 500;
/** The configuration takes 20,000 connections. */
const MOST_ROOMS = Math.min(Number(process.argv[2] ?? Infinity), 8000);
const MESSAGE_BYTES = 800;
/** Each player sends a message for each move, every 5 s, and a heartbeat every 10 s. */
const GAP_MS = 1000 / (1 / 5 + 1 / 10);
const LATE_MS = 100;
const STEP_MS = 4000;
const LAST_DELIVERY_MS = 500;
const WHOLE_RUN_MS = 57_000;
const ROOMS_AT_ONCE = 25;
const PLAYERS_ON_PAPER = 100_000;

const newStep = () => ({ start: performance.now(), sent: 0, microseconds: createHistogram() });
let step = newStep();
let held = 0;

/**
 * A player that only frames packets, because a whole client would cost more than the broker does.
 * @param {string} address
 * @param {number} room
 * @param {number} seat
 */
async function join(address, room, seat) {
  const prefix = `goraku/${String(room).padStart(26, "0")}/`;
  const topic = prefix + String(seat).padStart(16, "0");
  const [socket, reader] = [new WebSocket(address, "mqtt"), parser({ protocolVersion: 5 })];
  const send = (/** @type {import("mqtt-packet").Packet} */ packet) => socket.send(generate(packet, { protocolVersion: 5 }));
  socket.on("message", (bytes) => reader.parse(/** @type {Buffer} */ (bytes)));
  await once(socket, "open");
  // The messages of a player who is cut off count as lost.
  socket.on("error", () => {});
  send({ cmd: "connect", protocolVersion: 5, clientId: `${room}-${seat}`, keepalive: 30, will: { topic, payload: Buffer.alloc(0) } });
  await once(reader, "packet");
  send({ cmd: "subscribe", messageId: 1, subscriptions: [{ topic: `${prefix}+`, qos: 0 }] });
  await once(reader, "packet");

  const isInStep = (/** @type {number} */ time) => time >= step.start && time < step.start + STEP_MS;
  reader.on("packet", (packet) => {
    if (packet.cmd !== "publish" || packet.topic === topic || packet.retain || packet.payload.length === 0) return;
    const sentAt = /** @type {Buffer} */ (packet.payload).readDoubleBE();
    if (isInStep(sentAt)) step.microseconds.record(Math.ceil((performance.now() - sentAt) * 1000));
  });
  const speak = () => {
    const [payload, now] = [Buffer.alloc(MESSAGE_BYTES), performance.now()];
    payload.writeDoubleBE(now);
    if (isInStep(now)) step.sent++;
    send({ cmd: "publish", topic, payload, qos: 0, dup: false, retain: true, properties: { messageExpiryInterval: KEPT_SECONDS } });
  };
  setTimeout(() => (speak(), setInterval(speak, GAP_MS)), Math.random() * GAP_MS);
}

/**
 * @param {string} reason
 * @returns {never}
 */
function finish(reason) {
  console.log(`One Mosquitto held ${held} rooms with the 99th percentile under ${LATE_MS} ms. ${reason}`);
  if (held > 0) console.log(`${PLAYERS_ON_PAPER} players would need ${Math.ceil(PLAYERS_ON_PAPER / 2 / held)} such relays.`);
  process.exit(held > 0 ? 0 : 1);
}

setTimeout(() => finish("The time ran out, so it may hold more."), WHOLE_RUN_MS);
// Exiting is what stops the broker.
for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => process.exit(1));
const { address } = await startMosquitto();
const ownDelay = monitorEventLoopDelay({ resolution: 1 });
ownDelay.enable();

for (let rooms = 0, wanted = Math.min(FIRST_ROOMS, MOST_ROOMS); wanted <= MOST_ROOMS; wanted *= 2) {
  while (rooms < wanted) {
    const batch = Array.from({ length: Math.min(ROOMS_AT_ONCE, wanted - rooms) }, () => rooms++);
    const joining = batch.flatMap((room) => [join(address, room, 0), join(address, room, 1)]);
    await Promise.all(joining).catch((error) => finish(`A player could not connect: ${error.message}.`));
  }
  // By the end of this wait, the newest players are speaking too.
  await sleep(GAP_MS);
  step = newStep();
  ownDelay.reset();
  await sleep(STEP_MS + LAST_DELIVERY_MS);
  const [median, worst] = [50, 99].map((rank) => step.microseconds.percentile(rank) / 1000);
  const lost = step.sent - step.microseconds.count;
  console.log(
    `${rooms} rooms: ${Math.round(step.sent / (STEP_MS / 1000))} messages a second, median ${median.toFixed(1)} ms, ` +
      `99th percentile ${worst.toFixed(1)} ms, ${lost} lost; the load's own delay was ${(ownDelay.percentile(99) / 1e6).toFixed(1)} ms`,
  );
  if (worst >= LATE_MS || lost > 0) finish(`It missed at ${rooms}.`);
  held = rooms;
}
finish("The run tries no more.");
