// Runs a broker on loopback until its input ends. It prints its address, and its certificate's file if it has one.
//
// usage: node broker.js embedded|mosquitto|tls

import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:https";
import { tmpdir } from "node:os";
import { RELAY_PATH, embedBroker } from "../../scripts/lib/broker.js";
import { makeCertificate } from "../../scripts/lib/certificate.js";
import { startMosquitto } from "../../scripts/lib/mosquitto.js";
import { serve } from "../../scripts/lib/server.js";

const kinds = {
  mosquitto: startMosquitto,

  async embedded() {
    const { port } = await serve("relay", { hasRelay: true });
    return { address: `ws://127.0.0.1:${port}${RELAY_PATH}` };
  },

  async tls() {
    const folder = mkdtempSync(`${tmpdir()}/goraku-tls-`);
    const { key, certificate } = makeCertificate(folder);
    const server = createServer({ key: readFileSync(key), cert: readFileSync(certificate) });
    await once(server.listen(0, "127.0.0.1"), "listening");
    await embedBroker(server);
    const stop = () => rmSync(folder, { recursive: true });
    return { address: `wss://127.0.0.1:${server.address().port}${RELAY_PATH}`, certificate, stop };
  },
};

const { address, certificate = "", stop } = await kinds[process.argv[2]]();
console.log(`${address} ${certificate}`);
await once(process.stdin.resume(), "end");
await stop?.();
process.exit();
