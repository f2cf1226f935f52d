import assert from "node:assert/strict";
import { readdirSync, statSync } from "node:fs";
import { SIZES, assertTouchable, scenario } from "./support.js";

const SMALL = { viewport: SIZES.small, reducedMotion: "reduce" };
const FILES = "**/tablebase/**";
/** The computer moves first here and wins in 11, which only a file can tell it. */
const WON = "#/shogi?opponent=perfect&side=second&fen=1l1/CeG/1L1/+c1G[e] w";
const KINDS = { G: "giraffe", E: "elephant", C: "chick" };

const square = (name) => new RegExp(`^${name},`);
const key = async (visitor, name) => new URLSearchParams(await visitor.address()).get(name);

async function play(visitor, move) {
  await visitor.tap(move[1] === "@" ? new RegExp(`^hand, first player's ${KINDS[move[0]]}`) : square(move.slice(0, 2)));
  await visitor.tap(square(move.slice(2, 4)));
}

/** Plays the move that a hint or the coach names in the status. */
async function follow(visitor, adviser) {
  await visitor.waitForStatus(`${adviser}: `);
  const [, kind, from, to] = new RegExp(`${adviser}: (?:drop the (\\w)\\w+ on|\\w+ (\\w\\d) to) (\\w\\d)`).exec(await visitor.status());
  await play(visitor, kind ? `${kind.toUpperCase()}@${to}` : from + to);
}

/** The tablebase files that the page asks the network for, as they are asked for. */
function watchFiles(visitor) {
  const asked = [];
  visitor.page.on("request", (request) => request.url().includes("/tablebase/") && asked.push(request.url()));
  return asked;
}

const countStored = (visitor) =>
  visitor.page.evaluate(async () => {
    const [name] = await caches.keys();
    return name ? (await (await caches.open(name)).keys()).length : 0;
  });

/** The browser reports each file that the test withholds. */
function excuseWithheld(visitor) {
  visitor.problems = visitor.problems.filter((problem) => !problem.includes("Failed to load resource"));
}

scenario("nothing is fetched until the coach is asked for, and no file is fetched twice", SMALL, async (visitor) => {
  const asked = watchFiles(visitor);
  await visitor.open("#/shogi?ladder=1");
  for (const name of ["Options", "Level: Perfect", "Close", "Puzzles", "Close", "Editor"]) await visitor.tap(name);
  await visitor.open("#/shogi?opponent=1");
  await play(visitor, "c1c2");
  await visitor.waitForStatus("Second player:");
  await visitor.open("#/shogi?puzzle=1");
  await play(visitor, "b2b1");
  await visitor.waitForStatus(/Your move: win in 3\. That does not win in 3\. The reply/);
  await play(visitor, "a2b3");
  await visitor.waitForStatus("win in 1");
  await play(visitor, "b2c3");
  await visitor.waitForStatus("Solved!");
  await visitor.open("#/shogi?opponent=human");
  assert.deepEqual(asked, []);

  for (const name of ["More", "Coach"]) await visitor.tap(name);
  await visitor.waitForStatus(/Best: .*loses in 78/);
  await play(visitor, "b2b3");
  await visitor.waitForStatus(/Best: .*wins in 75/);
  await play(visitor, "c4b3");
  await visitor.reload();
  await visitor.waitForStatus(/Best: .*loses in 74/);
  assert.equal(new Set(asked).size, asked.length, "what was fetched is kept through a reload");
});

scenario("with files withheld the perfect player searches and says so, then recovers", SMALL, async (visitor) => {
  const asked = watchFiles(visitor);
  await visitor.page.route(FILES, (route) => route.fulfill({ status: 404 }));
  await visitor.open("#/shogi?ladder=1");
  await visitor.tap("Options");
  await visitor.tap("Level: Perfect");
  await assertTouchable(visitor);
  await visitor.tap("Play");
  assert.equal(await key(visitor, "opponent"), "perfect");
  await play(visitor, "c1c2");
  await visitor.waitForStatus(/Second player: .*Not perfect just now: files are missing/);
  await visitor.page.getByText("This game won't count: Tatsu had to guess.").waitFor({ state: "attached" });
  await visitor.keys("c");
  await visitor.waitForStatus("No coach just now: files are missing");
  assert.ok(!(await visitor.names()).some((name) => /wins|draws|loses/.test(name)));
  assert.ok(asked.length < 60, `${asked.length} requests`);

  await visitor.page.unroute(FILES);
  await visitor.skip(30_000);
  await follow(visitor, "Best");
  await visitor.waitForStatus("Perfect again, after 1 move by search.");
  excuseWithheld(visitor);
});

scenario("damaged and slow files are owned up to, and a bad stored file is replaced", SMALL, async (visitor) => {
  await visitor.page.route(FILES, async (route) => {
    const body = await (await route.fetch()).body();
    body[body.length >> 1] ^= 1;
    await route.fulfill({ body });
  });
  await visitor.open(WON);
  await visitor.waitForStatus(/First player: .*Not perfect just now: files are damaged/);
  assert.equal(await countStored(visitor), 0);
  await visitor.page.unrouteAll({ behavior: "ignoreErrors" });

  const afresh = async () => {
    await visitor.page.goto("about:blank");
    await visitor.open(WON);
  };
  await visitor.page.route(FILES, () => {});
  const waiting = visitor.page.waitForRequest(FILES);
  await afresh();
  await waiting;
  await visitor.skip(5000);
  await visitor.waitForStatus(/First player: .*Not perfect just now: files are slow/);
  await visitor.page.unrouteAll({ behavior: "ignoreErrors" });

  await afresh();
  await visitor.waitForStatus("playing perfectly");
  await visitor.page.evaluate(async () => {
    const cache = await caches.open((await caches.keys())[0]);
    for (const request of await cache.keys()) await cache.put(request, new Response("rotten"));
    await caches.open("goraku-tablebase-shogi-0");
  });
  await afresh();
  await visitor.waitForStatus("playing perfectly");
  assert.equal((await visitor.page.evaluate(() => caches.keys())).length, 1);
  excuseWithheld(visitor);
});

scenario("Offline downloads on after the game is left, replaces damaged files, and then needs no network", SMALL, async (visitor) => {
  const [name] = readdirSync("dist/tablebase");
  const [folder, cacheName] = [`dist/tablebase/${name}`, `goraku-tablebase-${name}`];
  const files = readdirSync(folder).filter((file) => file !== "blocks.bin");
  const megabytes = files.reduce((sum, file) => sum + statSync(`${folder}/${file}`).size, 0) / 1e6;
  const openOffline = async () => {
    await visitor.open("#/shogi?opponent=human");
    for (const name of ["More", "Offline"]) await visitor.tap(name);
  };

  // No file comes until the player is in another game.
  const held = [];
  await visitor.page.route(FILES, (route) => held.push(route));
  await openOffline();
  await visitor.tap(`Download (${Math.round(megabytes)} MB)`);
  await visitor.go("#/concentration?seed=7&cards=12");
  await visitor.button(/^card 1,/).waitFor();
  assert.equal(await countStored(visitor), 0);
  await visitor.page.unroute(FILES);
  await Promise.allSettled(held.map((route) => route.continue()));
  // Nearly 900 files take longer than any other wait here.
  visitor.page.setDefaultTimeout(300_000);
  const deadline = Date.now() + 300_000;
  while ((await countStored(visitor)) < files.length) {
    assert.ok(Date.now() < deadline, "the download has stopped");
    await visitor.page.waitForTimeout(500);
  }
  await openOffline();
  await visitor.waitForStatus("It is all on this device.");

  const damaged = [files[0], files.at(-1)];
  await visitor.page.evaluate(
    async ([name, damaged]) => {
      const cache = await caches.open(name);
      for (const request of await cache.keys()) {
        if (!damaged.includes(request.url.split("/").pop())) continue;
        const bytes = new Uint8Array(await (await cache.match(request)).arrayBuffer());
        bytes[bytes.length >> 1] ^= 1;
        await cache.put(request, new Response(bytes));
      }
    },
    [cacheName, damaged],
  );
  await visitor.page.route(FILES, (route) => route.abort());
  for (const name of ["Close", "More", "Offline"]) await visitor.tap(name);
  await visitor.waitForStatus("Waiting: files are missing.");
  await visitor.page.unroute(FILES);
  const asked = watchFiles(visitor);
  await visitor.skip(30_000);
  await visitor.waitForStatus("It is all on this device.");
  assert.deepEqual(asked.map((url) => url.split("/").pop()).sort(), damaged.sort());

  await visitor.page.route(FILES, (route) => route.abort());
  await visitor.reload();
  await visitor.keys("c");
  await visitor.waitForStatus(/Best: .*loses in 78/);
  excuseWithheld(visitor);
});

for (const servesRanges of [true, false]) {
  scenario(`the perfect player fetches ${servesRanges ? "blocks" : "whole files where a host ignores ranges"}`, SMALL, async (visitor) => {
    const whole = [];
    await visitor.page.route(FILES, async (route) => {
      const { range, ...others } = route.request().headers();
      if (!range) whole.push(route.request().url().split("/").pop());
      await route.fulfill({ response: await route.fetch(servesRanges ? {} : { headers: others }) });
    });
    await visitor.open(WON);
    await visitor.waitForStatus("playing perfectly");
    assert.equal(whole.some((file) => !["0.bin", "blocks.bin"].includes(file)), !servesRanges, whole.join());
  });
}

scenario("files that were kept under another upload's address are used, and only one copy stays", SMALL, async (visitor) => {
  const asked = watchFiles(visitor);
  await visitor.open(WON);
  await visitor.waitForStatus("playing perfectly");
  await visitor.open("#/");
  // The first release kept each file under the whole address from which it came.
  const kept = await visitor.page.evaluate(async () => {
    const cache = await caches.open((await caches.keys())[0]);
    const requests = await cache.keys();
    for (const request of requests) {
      for (const upload of [1, 2]) await cache.put(`/html/${upload}${new URL(request.url).pathname}`, await cache.match(request));
      await cache.delete(request);
    }
    return requests.map(({ url }) => url.split("/").pop());
  });
  assert.ok(kept.length > 0);
  await visitor.page.goto("about:blank");
  await visitor.page.route(FILES, (route) => route.abort());
  asked.length = 0;
  await visitor.open(WON);
  await visitor.waitForStatus("playing perfectly");
  assert.deepEqual(asked.filter((url) => kept.includes(url.split("/").pop())), []);
  assert.equal(await countStored(visitor), kept.length);
  excuseWithheld(visitor);
});
