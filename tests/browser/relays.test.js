// The page's transport, driven by the calls that the program makes, against the embedded broker and Mosquitto.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { after, before, test } from "node:test";
import { launch } from "../../scripts/lib/browser.js";
import { startMosquitto } from "../../scripts/lib/mosquitto.js";
import { MOST_MESSAGE_BYTES } from "../../web/mqtt.js";

let site;
before(async () => (site = await launch("dist", { hasRelay: true })));
after(() => site.close());

/** Runs in the page: makes calls as the program does, from a memory of its own, and notes each WebSocket. */
function standInForProgram() {
  const memory = new WebAssembly.Memory({ initial: 2 });
  const withBytes = (bytes, use) => {
    const programs = window.wasm_memory;
    window.wasm_memory = memory;
    new Uint8Array(memory.buffer).set(bytes);
    try {
      return use(window.importObject.env);
    } finally {
      window.wasm_memory = programs;
    }
  };
  window.callForBytes = (name, ...parameters) => {
    const json = new TextEncoder().encode(JSON.stringify([name, parameters]));
    return withBytes(json, (env) => {
      const length = env.goraku_call(0, json.length);
      env.goraku_reply(0);
      return new Uint8Array(memory.buffer.slice(0, length));
    });
  };
  window.call = (...given) => JSON.parse(new TextDecoder().decode(window.callForBytes(...given)));
  window.loadPayload = (text) => withBytes(Uint8Array.from(text, (it) => it.charCodeAt(0)), (env) => env.goraku_load_payload(0, text.length));
  window.sockets = [];
  window.WebSocket = class extends WebSocket {
    constructor(...given) {
      super(...given);
      window.sockets.push(this);
    }
  };
}

async function openPage(options) {
  const visitor = await site.visitor(options);
  await visitor.stopPainting();
  await visitor.page.addInitScript(standInForProgram);
  await visitor.open();
  return visitor;
}

async function visit(t, options) {
  const visitor = await openPage(options);
  t.after(() => visitor.page.context().close());
  return visitor;
}

let shared;
/** Loading a page is most of the cost, so the tests that need no fresh one use the same. */
async function sharedPage() {
  shared ??= await openPage();
  await shared.frame();
  shared.problems.length = 0;
  return shared;
}

const until = async (page, find, given) => (await page.waitForFunction(find, given, { polling: 20 })).jsonValue();

/** One network, in which each character of a payload stands for a byte. */
async function openNetwork({ page }, relay, member = "a", room = "room") {
  const id = await page.evaluate(() => window.call("openNetwork"));
  const call = (name, ...rest) => page.evaluate((given) => window.call(...given), [name, id, ...rest]);
  const topic = `goraku/${room}/${member}`;
  const take = (id) => {
    const [[kind, name]] = window.call("nextDelivery", id) ?? [[]];
    if (!["live", "kept"].includes(kind)) return kind;
    return `${kind} ${name.split("/")[2]}: ${Array.from(window.callForBytes("deliveredPayload", id), (it) => String.fromCharCode(it)).join("")}`;
  };
  const hear = () => until(page, take, id);
  const say = (...texts) =>
    page.evaluate(([texts, ...to]) => texts.forEach((text) => (window.loadPayload(text), window.call("publish", ...to))), [texts, id, relay, topic]);
  const open = () => call("openRelay", relay, `goraku/${room}/+`, topic).then(hear);
  const relays = async () => (await until(page, (id) => window.call("relays", id), id))[0];
  return { call, hear, say, open, relays };
}

const embeddedAddress = () => `${site.url.replace("http", "ws")}relay`;
const brokers = {
  "the embedded broker": () => site.broker.restartEmpty().then(() => ({ address: embeddedAddress(), stop: site.broker.stop })),
  Mosquitto: startMosquitto,
};

for (const [name, start] of Object.entries(brokers)) {
  test(`the page talks through ${name}`, async (t) => {
    const { address, stop } = await start();
    t.after(stop);
    const visitor = await sharedPage();
    let rooms = 0;
    /** Each case has a room of its own, with `b` and then `a` in it. */
    const inRoom = (title, play) =>
      t.test(title, async () => {
        const room = `room${rooms++}`;
        const join = async (member) => {
          const network = await openNetwork(visitor, address, member, room);
          assert.equal(await network.open(), "opened");
          return network;
        };
        const b = await join("b");
        await play(await join("a"), b, join);
      });

    await inRoom("every byte comes live, and is kept for a latecomer", async (a, b, join) => {
      const bytes = String.fromCharCode(...Array(256).keys());
      await a.say(bytes);
      assert.equal(await b.hear(), `live a: ${bytes}`);
      assert.equal(await (await join("c")).hear(), `kept a: ${bytes}`);
    });

    await inRoom("an empty message erases the kept one", async (a, b, join) => {
      await a.say("secret", "");
      assert.deepEqual([await b.hear(), await b.hear()], ["live a: secret", "live a: "]);
      const c = await join("c");
      await c.say("first");
      assert.equal(await c.hear(), "live c: first");
    });

    await inRoom("a broken connection sends the will", async (a, b) => {
      await visitor.page.evaluate(() => window.sockets.at(-1).close());
      assert.deepEqual([await b.hear(), await a.hear()], ["live a: ", "closed"]);
    });

    await inRoom("leaving follows the last message and does not erase it", async (a, b, join) => {
      await a.say("move");
      await a.call("closeNetwork");
      assert.deepEqual([await b.hear(), await b.hear()], ["live a: move", "live a: "]);
      assert.equal(await (await join("c")).hear(), "kept a: move");
    });

    await inRoom("closing sends no will", async (a, b) => {
      await a.call("closeRelay", address);
      await until(visitor.page, () => window.sockets.at(-1).readyState === WebSocket.CLOSED);
      await b.say("next");
      assert.deepEqual([await b.hear(), await a.call("nextDelivery")], ["live b: next", null]);
    });

    await inRoom("the largest message passes and a larger is refused", async (a, b) => {
      await a.say("x".repeat(MOST_MESSAGE_BYTES + 1), "y".repeat(MOST_MESSAGE_BYTES));
      assert.ok((await b.hear()) === `live a: ${"y".repeat(MOST_MESSAGE_BYTES)}`);
    });

    await inRoom("a broker that has gone is closed", async (a) => {
      assert.deepEqual(visitor.problems, []);
      await stop();
      assert.deepEqual([await a.hear(), await a.open()], ["closed", "closed"]);
    });
  });
}

test("nothing is fetched before a room opens, and a failed download of the client is tried again", async (t) => {
  await site.broker.restartEmpty();
  const visitor = await visit(t);
  const fetched = () => visitor.page.evaluate(() => performance.getEntriesByType("resource").filter(({ name }) => /relays|mqtt/.test(name)).length);
  assert.equal(await fetched(), 0);
  await visitor.page.route("**/mqtt-*.js", (route) => route.abort(), { times: 1 });
  const network = await openNetwork(visitor, embeddedAddress());
  assert.deepEqual(await network.relays(), [embeddedAddress()]);
  assert.deepEqual([await network.open(), await network.open()], ["closed", "opened"]);
  await network.say("forgotten");
  await network.hear();
  await site.broker.restartEmpty();
  assert.deepEqual([await network.hear(), await network.open()], ["closed", "opened"]);
  await network.say("fresh");
  assert.equal(await network.hear(), "live a: fresh");
});

test("the service worker keeps the client once it is used, and never the list of relays", async (t) => {
  await site.broker.restartEmpty();
  const visitor = await visit(t, { serviceWorkers: "allow" });
  await until(visitor.page, () => Boolean(navigator.serviceWorker.controller));
  const kept = () =>
    visitor.page.evaluate(async () => {
      const requests = await (await caches.open((await caches.keys())[0])).keys();
      return requests.flatMap(({ url }) => url.match(/relays|mqtt/) ?? []);
    });
  assert.deepEqual(await kept(), []);
  assert.equal(await (await openNetwork(visitor, embeddedAddress())).open(), "opened");
  assert.deepEqual(await kept(), ["mqtt"]);
});

test("relays.json is read afresh, and a malformed one gives no relays and says why", async () => {
  const visitor = await sharedPage();
  const read = async (body) => {
    await visitor.page.route("**/relays.json", (route) => route.fulfill({ body }), { times: 1 });
    return [await (await openNetwork(visitor)).relays(), visitor.problems.splice(0).join()];
  };
  assert.deepEqual(await read(readFileSync("dist/relays.json")), [[], ""]);
  assert.deepEqual(await read(""), [[], ""]);
  assert.deepEqual(await read('{"relays": ["wss://Relay.example.org"]}'), [["wss://Relay.example.org"], ""]);
  for (const [body, cause] of [["<html>", /JSON/], ["null", /not a list/], ['{"relays": ["https://example.org"]}', /https:\/\/example.org/]]) {
    const [relays, problem] = await read(body);
    assert.deepEqual(relays, []);
    assert.match(problem, cause);
  }
});

test("a hidden page runs frames for deliveries and timers, and only the newest messages wait", async (t) => {
  await site.broker.restartEmpty();
  const visitor = await visit(t);
  const network = await openNetwork(visitor, embeddedAddress());
  await network.open();
  await visitor.setHidden(true);
  await visitor.page.evaluate(() => {
    Object.assign(window, { requestAnimationFrame: () => 0, framesRun: 0 });
    window.wasm_exports.frame = () => window.framesRun++;
    window.call("rest", 0.01, false);
  });
  await until(visitor.page, () => window.framesRun > 0);
  await visitor.page.evaluate(() => (window.framesRun = 0));
  await network.say(...Array.from({ length: 300 }, (_, index) => String(index)));
  await until(visitor.page, () => window.framesRun >= 300);
  assert.notEqual(await network.hear(), "live a: 0");
});

test("the build refuses a bad address at once", () => {
  for (const flags of [["--relay", "https://example.org"], ["--relay", "wss://"], ["--ice", "example.org"]]) {
    const { status, stderr } = spawnSync("scripts/site", flags, { encoding: "utf8" });
    assert.deepEqual([status, stderr.includes(`'${flags[1]}' is not an address`)], [2, true]);
  }
});

test("the page's limit on a message is the protocol's", () => {
  const [, kibibytes] = readFileSync("src/net/message.rs", "utf8").match(/MOST_MESSAGE_BYTES: usize = (\d+) \* 1024;/);
  assert.equal(MOST_MESSAGE_BYTES, kibibytes * 1024);
});

test("relays.json is asked for again after its host has failed", async () => {
  const visitor = await sharedPage();
  await visitor.page.route("**/relays.json", (route) => route.fulfill({ status: 503 }), { times: 1 });
  assert.deepEqual(await (await openNetwork(visitor)).relays(), [embeddedAddress()]);
});
