// Two real pages, and somebody else on their relay: first with no invitation, and then with a player's own key.

import assert from "node:assert/strict";
import { once } from "node:events";
import { test } from "node:test";
import mqtt from "mqtt";
import { startMosquitto } from "../../scripts/lib/mosquitto.js";
import { MOST_MESSAGE_BYTES } from "../../web/mqtt.js";
import { act, holdInvitation, identity, resign } from "./forgery.js";
import { allSee, device, invite, play } from "./room-support.js";

const MOVES = ["b2b3", "c4b3", "c1c2", "a4a3"];
const COMPLAINT = /ignored|[Uu]pdate/;

/** A client that hears every topic. What it sends has been passed on by the time that `send` returns. */
async function listenIn(t, address) {
  const client = await mqtt.connectAsync(address, { protocolVersion: 5, reconnectPeriod: 0 });
  t.after(() => client.on("error", () => {}).end(true));
  const heard = [];
  client.on("message", (topic, payload) => heard.push({ topic, payload }));
  await client.subscribeAsync("goraku/+/+");
  const until = async (find) => {
    while (!find()) await once(client, "message", { signal: AbortSignal.timeout(60_000) });
    return find();
  };
  const send = (topic, payload) => {
    const before = heard.length;
    client.publish(topic, payload, { retain: true });
    return until(() => heard.slice(before).some((it) => it.topic === topic && it.payload.equals(payload)));
  };
  return { heard, until, send };
}

/** Runs in the page: keeps every status, since a notice soon goes. */
function keepStatuses() {
  const status = document.querySelector("[role=status]");
  window.said = "";
  new MutationObserver(() => (window.said += `${status.textContent}\n`)).observe(status, { subtree: true, childList: true, characterData: true });
}

/** What a device has saved of its only room. */
async function savedRoom(visitor) {
  const rooms = [];
  for (const text of Object.values(await visitor.saves())) JSON.parse(text, (_, value) => (value?.identity && rooms.push(value), value));
  assert.equal(rooms.length, 1);
  return rooms[0];
}

test("somebody else on the relay", async (t) => {
  // This relay passes on a message that is too large, so that the pages must refuse it themselves.
  const broker = await startMosquitto({ edit: (settings) => settings.replace(/^message_size_limit .*/m, "") });
  const { heard, until, send } = await listenIn(t, broker.address);
  t.after(broker.stop);
  const host = await device(t, "#/room?game=shogi", [broker.address]);
  const room = holdInvitation(await invite(host));
  const guest = await device(t, room.link, [broker.address]);
  const pages = [host, guest];
  for (const { page } of pages) await page.evaluate(keepStatuses);
  const [inviter, player] = await Promise.all(pages.map(async (it) => identity((await savedRoom(it)).identity)));
  const allSay = (text) => Promise.all(pages.map(({ page }) => page.waitForFunction((text) => window.said.includes(text), text)));
  const assertUnchanged = async () => {
    for (const visitor of pages) assert.deepEqual((await savedRoom(visitor)).transcript.steps, MOVES.map((move) => ({ Act: move })));
  };
  await play(host, MOVES[0]);
  await play(guest, MOVES[1]);
  await allSee("b3, second player's elephant", host);
  const honest = [...heard];

  await t.test("who reads every topic finds no move, animal or key", () => {
    const overheard = Buffer.concat(honest.flatMap(({ topic, payload }) => [Buffer.from(topic), payload]));
    const opened = honest.map(({ payload }) => room.open(payload));
    for (const secret of ["shogi", MOVES[0], MOVES[1], inviter.publicKey, player.publicKey]) {
      assert.deepEqual([Buffer.concat(opened).includes(secret), overheard.includes(secret)], [true, false]);
    }
    // An animal is a single byte, so no stretch of any message may show, and nor may its exact length.
    for (const plain of opened) for (let at = 0; at + 8 <= plain.length; at++) assert.ok(!overheard.includes(plain.subarray(at, at + 8)));
    assert.equal(new Set(honest.map(({ payload }) => payload.length % 256)).size, 1);
    assert.ok(!overheard.includes(room.secret) && !overheard.includes(room.link.split("=")[1]));
  });

  await t.test("who replays, damages, misplaces and erases messages changes nothing", async () => {
    const topics = [...new Set(honest.map(({ topic }) => topic))];
    for (const { payload } of honest.toReversed()) {
      const damaged = payload.map((byte, index) => byte ^ Number(index === 200));
      for (const topic of topics) for (const bytes of [payload, damaged, payload.subarray(0, 100)]) await send(topic, bytes);
    }
    for (const topic of topics) await send(topic, Buffer.alloc(0));
    await play(host, MOVES[2]);
    await play(guest, MOVES[3]);
    await allSee("a3, second player's giraffe", host, guest);
    await assertUnchanged();
    for (const { page } of pages) assert.doesNotMatch(await page.evaluate(() => window.said), COMPLAINT);
  });

  /** The latest state of the game with one more step, as the guest's program would send it if it were altered. */
  const forge = (step, signer = player) =>
    until(() => {
      const whole = heard.findLast(({ topic, payload }) => topic !== room.topic && payload.length > 0);
      return room.withStep(room.open(whole.payload), { inviter, steps: MOVES.map(act), step, signer });
    });
  const [resignation, longMove, stolenTurn, stolenSeat, illegalMove] = await Promise.all([
    forge(resign(1)),
    forge(act("b".repeat(60_000))),
    forge(resign(0)),
    forge(resign(1), identity()),
    forge(act("a3a1")),
  ]);

  await t.test("a player's oversized and illegal moves are ignored, with a sentence", async () => {
    await send(room.topic, room.seal(resignation, MOST_MESSAGE_BYTES - resignation.length));
    await send(room.topic, room.seal(illegalMove));
    await allSay("A move that the rules do not allow was ignored.");
    await assertUnchanged();
  });

  await t.test("nobody can act for another seat, and both are told of the attempt", async () => {
    for (const plain of [longMove, stolenTurn, stolenSeat, resignation.with(40, resignation[40] ^ 1)]) await send(room.topic, room.seal(plain));
    await allSay("tried to act for somebody else, and was ignored.");
    // This has a sentence of its own, which shows that all before it have been read.
    await send(room.topic, room.seal(resignation.subarray(0, 120)));
    await allSay("sent something that could not be read, and it was ignored.");
    await assertUnchanged();
  });

  /** A message's first byte is the protocol's version. */
  const inVersion = (change) => resignation.with(0, resignation[0] + change);

  await t.test("another version is named, and changes nothing", async () => {
    for (const [change, sentence] of [[1, "Your friend has a newer Goraku."], [-1, "Your friend has an older Goraku"]]) {
      await send(room.topic, room.seal(inVersion(change)));
      await allSay(sentence);
    }
    await assertUnchanged();
  });

  await t.test("the same resignation counts once it is sound, and a replay does not take it back", async () => {
    await send(room.topic, room.seal(resignation));
    for (const { payload } of honest) await send(room.topic, payload);
    await Promise.all([host.waitForStatus(/You win/), guest.waitForStatus(/wins/)]);
  });

  await t.test("a guest is told of a newer inviter, and an inviter of an older guest", async () => {
    const newer = holdInvitation();
    await send(newer.topic, newer.seal(inVersion(1)));
    await Promise.all([guest.go(newer.link), host.go("#/room?game=shogi")]);
    const older = holdInvitation(await invite(host));
    await send(older.topic, older.seal(inVersion(-1)));
    await guest.waitForStatus("Your friend has a newer Goraku. Update, then open the room again.");
    await host.waitForStatus("Your friend needs to update Goraku.");
    assert.deepEqual([...host.problems, ...guest.problems], []);
  });
});
