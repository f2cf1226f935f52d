// Whole rooms in real pages: the program, its room's part, the MQTT client and a broker together.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { Visitor, launch } from "../../scripts/lib/browser.js";
import { startMosquitto } from "../../scripts/lib/mosquitto.js";

const OWN_TURN = /Your turn/;

let site;
before(async () => (site = await launch("dist", { hasRelay: true })));
after(() => site.close());

/** A device of its own. With `relays`, its site names those in place of the embedded broker. */
async function device(t, link, relays) {
  const visitor = await site.visitor({ reducedMotion: "reduce" });
  const context = visitor.page.context();
  t.after(() => context.close());
  if (relays) await context.route("**/relays.json", (route) => route.fulfill({ json: { relays, ice: [] } }));
  await visitor.stopPainting();
  await visitor.open(link);
  return visitor;
}

async function secondTab(visitor, link) {
  const tab = await Visitor.join(visitor.page.context(), site.url, true);
  await tab.stopPainting();
  await tab.open(link);
  return tab;
}

async function invite(t, relays) {
  const host = await device(t, "#/room?game=shogi", relays);
  await host.button("Copy link").waitFor();
  const link = await host.address();
  assert.match(link, /^#\/room\?key=[0-9a-v]{26}$/);
  return [host, link];
}

async function play(visitor, move) {
  await visitor.waitForStatus(OWN_TURN);
  await visitor.drag(new RegExp(`^${move.slice(0, 2)},`), new RegExp(`^${move.slice(2)},`));
}

const allSee = (name, ...visitors) => Promise.all(visitors.map((visitor) => visitor.button(name).waitFor()));

async function playAcrossReloads(t, relays) {
  const [host, link] = await invite(t, relays);
  const guest = await device(t, link, relays);
  await play(host, "b2b3");
  await guest.reload();
  await play(guest, "a4a3");
  await host.reload();
  await play(host, "b3b4");
  await Promise.all([host.waitForStatus(/You win/), guest.waitForStatus(/wins/)]);
  return [...host.problems, ...guest.problems];
}

test("two devices play a game to its end across a reload on each side", async (t) => {
  assert.deepEqual(await playAcrossReloads(t), []);
});

test("they do so through Mosquitto when another relay in the list is dead", async (t) => {
  const [dead, living] = [await startMosquitto(), await startMosquitto()];
  t.after(living.stop);
  await dead.stop();
  const problems = await playAcrossReloads(t, [dead.address, living.address]);
  assert.deepEqual(problems.filter((problem) => !problem.includes(dead.address)), []);
});

test("a hidden inviter seats the guest", async (t) => {
  const [host, link] = await invite(t);
  await host.setHidden(true);
  const guest = await device(t, link);
  await guest.waitForStatus(/'s turn/);
  await host.setHidden(false);
  await play(host, "b2b3");
  await guest.waitForStatus(OWN_TURN);
});

test("of two guests who come while the inviter's page is closed, one plays and one watches", async (t) => {
  const [host, link] = await invite(t);
  await host.waitForStatus(/Waiting for a friend/);
  await host.page.close();
  const guests = await Promise.all([device(t, link), device(t, link)]);
  const returned = await secondTab(host, link);
  await play(returned, "b2b3");
  await allSee("b3, first player's chick", ...guests);
  const statuses = await Promise.all(guests.map((guest) => guest.status()));
  assert.equal(statuses.filter((status) => OWN_TURN.test(status)).length, 1, statuses.join(" | "));
});

test("a move made while the relay is gone arrives once it is back with nothing retained", async (t) => {
  const [host, link] = await invite(t);
  const guest = await device(t, link);
  await play(host, "b2b3");
  await guest.waitForStatus(OWN_TURN);
  await site.broker.stop();
  t.after(site.broker.start);
  await guest.waitForStatus(/No connection/);
  await guest.drag(/^c4,/, /^b3,/);
  await site.broker.start();
  await allSee("b3, second player's elephant", host, guest);
});

test("one seat plays from either of two tabs", async (t) => {
  const [host, link] = await invite(t);
  const guest = await device(t, link);
  await play(host, "b2b3");
  const twin = await secondTab(host, link);
  await play(guest, "c4b3");
  await play(twin, "c1c2");
  await allSee("c2, first player's giraffe", host, twin, guest);
});

for (const [game, playing] of [["chains", /Pair \d+:/], ["soccer", /Clock: (?!0:00)/]]) {
  test(`${game} runs on two devices, comes back after a reload and ends alike`, async (t) => {
    const host = await device(t, `#/room?game=${game}`);
    await host.button("Copy link").waitFor();
    const guest = await device(t, await host.address());
    const isPlaying = ({ page }) => page.locator("body").filter({ hasText: playing }).waitFor({ state: "attached" });
    await Promise.all([host, guest].map(isPlaying));
    await guest.reload();
    await isPlaying(guest);
    for (const name of ["More", "Resign", "Resign"]) await guest.tap(name);
    await Promise.all([host.waitForStatus(/You win/), guest.waitForStatus(/wins/)]);
    assert.deepEqual([...host.problems, ...guest.problems], []);
  });
}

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
