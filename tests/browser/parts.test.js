// Each game's part of the program is a download of its own, which may be slow, fail or be gone from the host.

import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { GAMES, playInto, screenText } from "./games.js";
import { stillScenario } from "./support.js";

const TACTICS = "**/tactics-*.wasm.xz";
const OTHER_PARTS = /\/(?!goraku-|tactics-)[^/]*\.wasm\.xz$/;

const STUDY_PARTS = "**/*_study-*.wasm.xz";
/** A link into each part that extends a game, and a button on its screen. */
const STUDY_SCREENS = { "#/shogi?puzzle=1": /^b2, /, "#/chains?puzzle=14": "Hint" };

const spoil = (change) => async (route) => route.fulfill({ body: change(await (await route.fetch()).body()) });

stillScenario("a link waits for no part but its own, and another game opens when its part comes", async (visitor) => {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await visitor.page.route(OTHER_PARTS, (route) => released.then(() => route.continue()));
  await visitor.open(GAMES.Tactics.link);
  await playInto(visitor, GAMES.Tactics);
  assert.match(await screenText(visitor), GAMES.Tactics.kept);

  await visitor.go("#/");
  await visitor.button(/^Soccer/).dispatchEvent("click");
  await visitor.waitForStatus("Loading Soccer…");
  release();
  await visitor.frame();
  assert.equal(await visitor.page.title(), "Soccer · Goraku");
});

stillScenario("a part that fails in any way is reported, loses nothing and comes at a later try", async (visitor) => {
  await visitor.open();
  await playInto(visitor, GAMES.Tactics);
  await visitor.link();
  const games = async () => Object.entries(await visitor.saves()).filter(([key]) => key.includes("tactics")).sort();
  const saves = await games();
  const failures = [
    (route) => route.abort("internetdisconnected"),
    (route) => route.fulfill({ status: 404 }),
    (route) => route.fulfill({ body: "<h1>Sign in to this network</h1>" }),
    spoil((body) => body.subarray(0, body.length >> 1)),
    spoil((body) => body.fill(0, 5000, 5010)),
  ];
  for (const fail of failures) {
    await visitor.page.route(TACTICS, fail);
    await visitor.reload();
    assert.match(await visitor.status(), /^Tactics could not be downloaded/);
    assert.deepEqual(await games(), saves);
    await visitor.page.unrouteAll({ behavior: "wait" });
    await visitor.tap("Try again");
    assert.match(await screenText(visitor), GAMES.Tactics.kept);
  }
  visitor.problems = visitor.problems.filter((problem) => !/ERR_INTERNET_DISCONNECTED|status of 404/.test(problem));
});

stillScenario("a part that was spoilt in the background is downloaded again when it is asked for", async (visitor) => {
  await visitor.page.route(TACTICS, spoil((body) => body.fill(0, 5000, 5010)));
  const spoilt = visitor.page.waitForEvent("requestfinished", (request) => request.url().includes("/tactics-"));
  await visitor.open();
  await spoilt;
  await visitor.page.unrouteAll({ behavior: "wait" });
  await playInto(visitor, GAMES.Tactics);
  assert.match(await screenText(visitor), GAMES.Tactics.kept);
});

stillScenario("with no service worker, an open page plays every game after its version has left the host", async (visitor) => {
  const fetched = new Set();
  visitor.page.on("requestfinished", (request) => request.url().endsWith(".wasm.xz") && fetched.add(request.url()));
  await visitor.open();
  const files = readdirSync("dist").filter((name) => name.endsWith(".wasm.xz"));
  while (fetched.size < files.length) await visitor.frame();
  await visitor.page.route("**/*.wasm.xz", (route) => route.fulfill({ status: 404 }));
  for (const game of Object.values(GAMES)) {
    await playInto(visitor, game);
    assert.match(await screenText(visitor), game.kept);
  }
  for (const [link, button] of Object.entries(STUDY_SCREENS)) {
    await visitor.go(link);
    await visitor.button(button).waitFor();
  }
});

stillScenario("every game is played without the study parts, whose screens report a failure and open at a later try", async (visitor) => {
  await visitor.page.route(STUDY_PARTS, (route) => route.fulfill({ status: 404 }));
  await visitor.open();
  for (const game of Object.values(GAMES)) {
    await playInto(visitor, game);
    assert.match(await screenText(visitor), game.kept);
  }
  for (const [link, button] of Object.entries(STUDY_SCREENS)) {
    await visitor.page.route(STUDY_PARTS, (route) => route.fulfill({ status: 404 }));
    await visitor.go(link);
    assert.match(await visitor.status(), /^That screen could not be downloaded/);
    await visitor.page.unrouteAll({ behavior: "wait" });
    await visitor.tap("Try again");
    await visitor.button(button).waitFor();
  }
  visitor.problems = visitor.problems.filter((problem) => !/status of 404/.test(problem));
});
