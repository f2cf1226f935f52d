#!/usr/bin/env node
// relay/Caddyfile in front of Mosquitto, on loopback and with a small limit: it carries MQTT over TLS, refuses the
// connections beyond its limit, takes another once one has ended, and outlasts a restart. It needs `caddy` on PATH.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { setTimeout } from "node:timers/promises";
import mqtt from "mqtt";
import { makeCertificate } from "../lib/certificate.js";
import { freePorts, startMosquitto } from "../lib/mosquitto.js";

const LIMIT = 20;
const TRIED = 30;

const folder = mkdtempSync(`${tmpdir()}/goraku-proxy-`);
const { key, certificate } = makeCertificate(folder);
const broker = await startMosquitto();
const [port] = await freePorts();
const site = readFileSync("relay/Caddyfile", "utf8")
  .replace(/^relay\S+ \{/m, `https://127.0.0.1:${port} {\nbind 127.0.0.1\ntls ${certificate} ${key}`)
  .replace("127.0.0.1:9001", new URL(broker.address).host)
  .replace(/(unhealthy_request_count) \d+/, `$1 ${LIMIT}`);
writeFileSync(`${folder}/Caddyfile`, `{\nadmin off\nauto_https off\n}\n${site}`);
const env = { ...process.env, XDG_CONFIG_HOME: folder, XDG_DATA_HOME: folder };
const caddy = spawn("caddy", ["run", "--config", `${folder}/Caddyfile`], { env, stdio: "ignore" });
process.once("exit", () => (caddy.kill("SIGKILL"), rmSync(folder, { recursive: true })));
await once(caddy, "spawn").catch(() => assert.fail("This measure needs Caddy on PATH, such as Debian's `caddy`."));

const settings = { protocolVersion: /** @type {const} */ (5), reconnectPeriod: 0, ca: readFileSync(certificate) };
const tryToJoin = () => mqtt.connectAsync(`wss://127.0.0.1:${port}/`, settings, false).catch(() => null);

async function join() {
  for (let attempt = 0; attempt < 100; attempt++) {
    const client = await tryToJoin();
    if (client) return client;
    await setTimeout(200);
  }
  return assert.fail("The proxy takes no connection.");
}

const clients = [await join()];
for (let tried = 1; tried < TRIED; tried++) {
  const client = await tryToJoin();
  if (client) clients.push(client);
}
console.log(`With a limit of ${LIMIT}, ${clients.length} of ${TRIED} connections were taken`);
assert.equal(clients.length, LIMIT);

await clients[0].subscribeAsync("goraku/room/+");
await clients[1].endAsync();
(await join()).publish("goraku/room/newcomer", "move");
const heard = new Promise((done) => clients[0].once("message", (_, payload) => done(String(payload))));
assert.equal(await Promise.race([heard, setTimeout(20_000, "nothing")]), "move");
console.log("Once one had ended another was taken, and its message reached the first");

await broker.stop();
assert.equal(await tryToJoin(), null);
await broker.restartEmpty();
await join();
console.log("It takes connections again after Mosquitto has restarted");
process.exit();
