// The brokers' own limits, as a client that does not keep to Goraku's meets them.

import assert from "node:assert/strict";
import { on, once } from "node:events";
import { test } from "node:test";
import mqtt from "mqtt";
import { generate } from "mqtt-packet";
import { MOST_CONNECTIONS, MOST_KEPT, RELAY_PATH } from "../../scripts/lib/broker.js";
import { startMosquitto } from "../../scripts/lib/mosquitto.js";
import { serve } from "../../scripts/lib/server.js";
import { MOST_MESSAGE_BYTES, connect } from "../../web/mqtt.js";

async function startEmbedded() {
  const { server, port, broker } = await serve("relay", { hasRelay: true });
  return { address: `ws://127.0.0.1:${port}${RELAY_PATH}`, stop: () => broker.stop().then(() => server.close()) };
}

function withBroker(name, start, play) {
  test(name, async (t) => {
    const { address, stop } = await start();
    t.after(stop);
    const join = async () => (await mqtt.connectAsync(address, { protocolVersion: 5, reconnectPeriod: 0 }, false)).on("error", () => {});
    await play(join, address);
  });
}

/** The topics of all that a newcomer is given before a message of its own. */
async function keptTopics(join) {
  const [client, topics] = [await join(), []];
  const ended = new Promise((done) => client.on("message", (topic, _, { retain }) => (retain ? topics.push(topic) : done())));
  await client.subscribeAsync("goraku/+/+");
  client.publish("goraku/end/end", "end");
  await ended;
  return topics;
}

for (const [name, start] of [["the embedded broker", startEmbedded], ["Mosquitto", startMosquitto]]) {
  withBroker(`${name} carries neither an oversized message nor another topic`, start, async (join) => {
    for (const [topic, bytes] of [["goraku/room/a", 1], ["goraku/room/b", MOST_MESSAGE_BYTES + 1], ["other/room/c", 1]]) {
      const client = await join();
      client.publish(topic, Buffer.alloc(bytes), { retain: true });
      await client.endAsync();
    }
    assert.deepEqual(await keptTopics(join), ["goraku/room/a"]);
    const client = await join();
    const first = once(client, "message");
    await client.subscribeAsync("other/#").catch(() => {});
    await client.subscribeAsync("goraku/room/a");
    assert.equal((await first)[0], "goraku/room/a");
  });
}

withBroker("Mosquitto is told to keep a message for at least 30 days", startMosquitto, async (join, relay) => {
  const client = await join();
  await client.subscribeAsync("goraku/room/a");
  const settings = { relay, clientId: "a", filter: "goraku/room/+", will: "goraku/room/a" };
  const page = connect(settings, ([kind]) => kind === "opened" && page.publish("goraku/room/a", Buffer.from("move")));
  const [, , { properties }] = await once(client, "message");
  assert.ok(properties.messageExpiryInterval >= 30 * 86_400);
});

withBroker("the embedded broker forgets the oldest of too many topics", startEmbedded, async (join) => {
  const client = await join();
  await client.subscribeAsync(`goraku/room/${MOST_KEPT}`);
  for (let member = 0; member <= MOST_KEPT; member++) client.publish(`goraku/room/${member}`, "move", { retain: true });
  await once(client, "message");
  const newcomer = await join();
  const first = once(newcomer, "message");
  await newcomer.subscribeAsync("goraku/room/0");
  await newcomer.subscribeAsync("goraku/room/1");
  assert.equal((await first)[0], "goraku/room/1");
});

withBroker("the embedded broker refuses one connection too many", startEmbedded, async (join) => {
  await Promise.all(Array.from({ length: MOST_CONNECTIONS }, join));
  await assert.rejects(join());
});

withBroker("the embedded broker keeps the order of packets that come together", startEmbedded, async (join) => {
  const listener = await join();
  await listener.subscribeAsync("goraku/room/+");
  const heard = on(listener, "message");
  const publish = (payload, retain) => ({ cmd: "publish", topic: "goraku/room/a", payload, retain });
  const packets = [publish("move", true), publish("", false), { cmd: "disconnect" }].map((it) => generate(it, { protocolVersion: 5 }));
  for (let round = 0; round < 50; round++) {
    const { stream } = await join();
    for (const bytes of round % 2 ? packets : [Buffer.concat(packets)]) stream.write(bytes);
    for (const payload of ["move", ""]) assert.equal(String((await heard.next()).value[1]), payload);
  }
});
