// Whole rooms in real pages: the program, its room's part, the MQTT client and a broker together.
// Loading a page is most of the cost, so one pair of devices goes through several cases.

import assert from "node:assert/strict";
import { test } from "node:test";
import { startMosquitto } from "../../scripts/lib/mosquitto.js";
import { OWN_TURN, allSee, device, invite, play, secondTab, site } from "./room-support.js";

/** Takes one game through a hidden inviter, reloads, a second tab and an outage of the broker. */
async function playThroughTroubles(t, { host, broker, relays, dead }) {
  const link = await invite(host);
  await host.setHidden(true);
  const guest = await device(t, link, relays);
  let twin;

  await t.test("a hidden inviter seats the guest", async () => {
    await guest.waitForStatus(/'s turn/);
    await host.setHidden(false);
    await play(host, "c1c2");
    await guest.waitForStatus(OWN_TURN);
  });

  await t.test("each side keeps its seat and its game across a reload", async () => {
    await guest.reload();
    await play(guest, "a4a3");
    await host.reload();
    await allSee("a3, second player's giraffe", host, guest);
  });

  await t.test("one seat plays from a second tab", async () => {
    twin = await secondTab(host, link);
    await play(twin, "b2b3");
    await allSee("b3, first player's chick", host, twin, guest);
  });
  const everybody = [host, twin, guest];
  const problemsBut = (excuse) => everybody.flatMap(({ problems }) => problems).filter((it) => !excuse || !it.includes(excuse));
  assert.deepEqual(problemsBut(dead), []);

  await t.test("a move made while the relay is gone for a minute arrives once it is back with nothing retained", async () => {
    await broker.stop();
    await guest.waitForStatus(/Connecting|No connection/);
    await Promise.all(everybody.map((visitor) => visitor.skip(60_000)));
    await guest.waitForStatus(/No connection/);
    await play(guest, "a3a2");
    await broker.restartEmpty();
    await allSee("a2, second player's giraffe", ...everybody);
  });

  await t.test("the first tab plays on, and the game ends alike", async () => {
    await play(host, "b3b4");
    await Promise.all([host.waitForStatus(/You win/), twin.waitForStatus(/You win/), guest.waitForStatus(/wins/)]);
    assert.deepEqual(problemsBut("WebSocket connection to"), []);
  });
}

test("a game through the embedded broker", async (t) => {
  t.after(site.broker.start);
  const host = await device(t, "#/room?game=shogi");
  await playThroughTroubles(t, { host, broker: site.broker });
});

test("a game through Mosquitto, when the room's first relay is dead", async (t) => {
  const brokers = [await startMosquitto(), await startMosquitto()];
  brokers.forEach((broker) => t.after(broker.stop));
  const relays = brokers.map((broker) => broker.address);
  const host = await device(t, "#/room?game=shogi", relays);
  // The order follows from the room's key, so the first is whichever the inviter tries first.
  const first = relays.indexOf((await host.firstSocket).url());
  await brokers[first].stop();
  await playThroughTroubles(t, { host, broker: brokers[1 - first], relays, dead: relays[first] });
});

test("of two guests who come while the inviter's page is closed, one plays and one watches", async (t) => {
  const host = await device(t, "#/room?game=shogi");
  const link = await invite(host);
  await host.waitForStatus(/Waiting for a friend/);
  await host.page.close();
  const guests = await Promise.all([device(t, link), device(t, link)]);
  const returned = await secondTab(host, link);
  await play(returned, "b2b3");
  await allSee("b3, first player's chick", ...guests);
  const statuses = await Promise.all(guests.map((guest) => guest.status()));
  assert.equal(statuses.filter((status) => OWN_TURN.test(status)).length, 1, statuses.join(" | "));
});

test("games in real time", async (t) => {
  const [host, guest] = [await device(t, ""), await device(t, "")];
  for (const [game, playing] of [["chains", /Pair \d+:/], ["soccer", /Clock: (?!0:00)/]]) {
    await t.test(`${game} runs on two devices, comes back after a reload and ends alike`, async () => {
      await host.go(`#/room?game=${game}`);
      await guest.go(await invite(host));
      const isPlaying = ({ page }) => page.locator("body").filter({ hasText: playing }).waitFor({ state: "attached" });
      await Promise.all([host, guest].map(isPlaying));
      await guest.reload();
      await isPlaying(guest);
      for (const name of ["More", "Resign", "Resign"]) await guest.tap(name);
      await Promise.all([host.waitForStatus(/You win/), guest.waitForStatus(/wins/)]);
      assert.deepEqual([...host.problems, ...guest.problems], []);
    });
  }
});

test("progress goes to another device once both have confirmed", async (t) => {
  const sender = await device(t, "#/shogi?opponent=human");
  await sender.drag(/^b2,/, /^b3,/);
  await allSee("b3, first player's chick", sender);
  await sender.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await sender.go("#/transfer");
  await sender.tap("Copy link");
  await sender.waitForStatus(/Copied/);
  const receiver = await device(t, new URL(await sender.page.evaluate(() => navigator.clipboard.readText())).hash);
  await Promise.all([sender.tap(/^Yes/), receiver.tap(/^Yes/)]);
  await receiver.page.waitForFunction(() => Object.values(localStorage).some((save) => save.includes("moves=b2b3")));
  assert.deepEqual([...sender.problems, ...receiver.problems], []);
});
