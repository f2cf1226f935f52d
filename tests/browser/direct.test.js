// WebRTC between two real pages. The file runs itself again in a network namespace that has nothing but loopback.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { networkInterfaces } from "node:os";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { launch } from "../../scripts/lib/browser.js";
import { isLocal } from "../../web/candidates.js";
import { iceServer } from "../../web/relays.js";

/** Runs in the page: counts the packets that come directly, and keeps the connections so that one can be broken. */
function watchChannels() {
  Object.assign(window, { directPackets: 0, connections: [] });
  const create = RTCPeerConnection.prototype.createDataChannel;
  RTCPeerConnection.prototype.createDataChannel = function (...settings) {
    const channel = create.apply(this, settings);
    window.connections.push(this);
    channel.addEventListener("message", () => window.directPackets++);
    return channel;
  };
}

async function playDirectly(t) {
  const site = await launch("dist", { hasRelay: true, hasWebRtc: true });
  t.after(site.close);
  const [host, guest] = [await site.visitor(), await site.visitor()];
  for (const player of [host, guest]) {
    await player.stopPainting();
    await player.page.addInitScript(watchChannels);
  }
  const both = (act) => Promise.all([host, guest].map(act));
  const isDirect = async ({ page }) => {
    await page.evaluate(() => (window.directPackets = 0));
    await page.waitForFunction(() => window.directPackets > 20);
  };
  const playsOn = async ({ page }) => {
    const clock = () => page.evaluate(() => document.body.textContent.match(/Clock: [^:]*:\d\d/)[0]);
    for (let second = 0; second < 3; second++) {
      await page.waitForFunction((before) => !document.body.textContent.includes(before), await clock());
    }
  };

  await host.open("#/room?game=soccer-side-by-side");
  await host.button("Copy link").waitFor();
  await guest.open(await host.address());
  await both(isDirect);
  await guest.reload();
  await both(isDirect);

  await host.page.evaluate(() => window.connections.forEach((connection) => connection.close()));
  await both(playsOn);
  await both(isDirect);
  assert.deepEqual([...host.problems, ...guest.problems], []);

  await site.broker.stop();
  await both(playsOn);
}

const NAME = "inputs go directly, again after a reload or a broken channel, and outlast the relay";

if (Object.keys(networkInterfaces()).every((name) => name === "lo")) {
  test(NAME, playDirectly);
} else {
  test(NAME, (t) => {
    const isolated = (...command) => spawnSync("unshare", ["--net", "--map-root-user", ...command], { encoding: "utf8", env: { ...process.env, NODE_TEST_CONTEXT: undefined } });
    if (isolated("true").status !== 0) return t.skip("This system lets no user make a network namespace.");
    const run = isolated("sh", "-c", 'PATH="$PATH:/sbin" ip link set lo up && exec "$0" "$1"', process.execPath, fileURLToPath(import.meta.url));
    assert.equal(run.status, 0, run.stdout + run.stderr);
    assert.match(run.stdout, /pass 3/);
  });
}

test("an ICE server's address is one that WebRTC accepts", () => {
  assert.equal(iceServer("STUN:127.0.0.1:3478").urls, "stun:127.0.0.1:3478");
  assert.deepEqual(iceServer("turn:pip:a@b@[::1]:3478?transport=tcp"), { urls: "turn:[::1]:3478?transport=tcp", username: "pip", credential: "a@b" });
  assert.deepEqual(["turn:127.0.0.1", "stun:a:b@127.0.0.1", "127.0.0.1", 7].map(iceServer), [null, null, null, null]);
});

test("only candidates on the local network count as local", () => {
  const at = (address, rest = "typ host generation 0 ufrag a+/b") => isLocal({ candidate: `candidate:1 1 udp 2113937151 ${address} 50000 ${rest}` });
  const local = ["1f4712db-ea17-4bcf-a596-105139dfd8bf.local", "192.168.1.7", "10.0.0.2", "172.31.0.1", "127.0.0.1", "fd00::7", "fe80::1", "::1"];
  const far = ["192.0.2.1", "172.32.0.1", "2001:db8::1", "a.local.example", "10.0.0.2.example", "fd::1"];
  assert.deepEqual([...local, ...far].filter((address) => at(address)), local);
  assert.equal(at("10.0.0.2", "typ host\r\na=candidate:2 1 udp 1 192.0.2.1 9 typ host"), false);
});
