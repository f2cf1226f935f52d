// The browser's real storage: absent, full, and shared by two tabs. The rest is in tests/scenes/storage.rs.

import assert from "node:assert/strict";
import { GAMES, playInto, screenText } from "./games.js";
import { Visitor, fillStorage, freeStorage, stillScenario } from "./support.js";

const SHOGI = GAMES["Animal Shogi"];

async function secondTab(visitor, link) {
  const other = await Visitor.join(visitor.page.context(), visitor.url, true);
  await other.stopPainting();
  await other.open(link);
  return other;
}

/** Reloads, and lets a game in real time run again. */
async function reload(visitor) {
  await visitor.reload();
  if ((await visitor.names()).includes("Resume")) await visitor.tap("Resume");
}

stillScenario("without storage each game plays, after one notice, and the address holds it", async (visitor) => {
  await visitor.page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    });
  });
  await visitor.open();
  assert.match(await visitor.status(), /Saving is blocked/);
  for (const game of Object.values(GAMES).reverse()) {
    await playInto(visitor, game);
    assert.match(await screenText(visitor), game.kept);
    assert.doesNotMatch(await visitor.status(), /Saving/);
  }
  await visitor.reload();
  assert.match(await screenText(visitor), SHOGI.kept);
});

stillScenario("with the quota used up, a reload keeps the moves that came after the last save that fitted", async (visitor) => {
  await visitor.open(SHOGI.link);
  await visitor.drag(/^c1/, /^c2/);
  const before = await visitor.saves();
  await fillStorage(visitor);
  await visitor.drag(/^a4/, /^a3/);
  assert.match(await visitor.status(), /Saving is blocked or full/);
  assert.match(await visitor.address(), /moves=c1c2,a4a3$/);
  await visitor.reload();
  assert.match(await screenText(visitor), /a3, second player's giraffe/);

  await freeStorage(visitor);
  assert.deepEqual(await visitor.saves(), before);
  await visitor.drag(/^c2/, /^c3/);
  await visitor.open("#/games");
  await visitor.reload();
  assert.match((await visitor.names()).filter((name) => name.startsWith("Animal Shogi")).join("\n"), /^Animal Shogi: Two players, 3 moves.*$/);
});

stillScenario("with the quota used up from the start, a reload keeps each game", async (visitor) => {
  await visitor.open();
  await fillStorage(visitor);
  for (const game of Object.values(GAMES)) {
    await playInto(visitor, game);
    await reload(visitor);
    assert.match(await screenText(visitor), game.kept);
  }
  assert.deepEqual(await visitor.page.evaluate(() => Object.keys(localStorage)), ["ballast"]);
});

stillScenario("a save with half a surrogate pair, which is not text to Rust, costs only itself", async (visitor) => {
  await visitor.open();
  await playInto(visitor, SHOGI);
  await visitor.go("#/");
  await visitor.page.evaluate(() => localStorage.setItem("goraku.settings", '{"version":1,"da\ud800'));
  await visitor.reload();
  assert.match(await visitor.status(), /damaged/);
  await visitor.tap(/^Continue Animal Shogi/);
  assert.match(await screenText(visitor), SHOGI.kept);
});

stillScenario("a page that is hidden saves and pauses, though it gets no frames", async (visitor) => {
  await visitor.open();
  await playInto(visitor, GAMES.Soccer);
  const clock = (tab) => tab.page.getByText(/^Clock: /).textContent();
  const before = await clock(visitor);
  await visitor.page.evaluate(() => void (window.requestAnimationFrame = () => 0));
  await visitor.setHidden(true);
  assert.match(await visitor.status(), /^Paused/);
  const other = await secondTab(visitor, "#/");
  await other.tap(/^Continue Soccer/);
  assert.equal(await clock(other), before);
});

stillScenario("two tabs on one game keep both lines, and each other's settings", async (visitor) => {
  const game = `${SHOGI.link}&moves=c1c2`;
  await visitor.open(game);
  const other = await secondTab(visitor, game);
  await other.drag(/^a4/, /^a3/);
  for (const name of ["More", "Settings", "Sound: Off"]) await other.tap(name);
  await visitor.page.bringToFront();
  await visitor.drag(/^b3/, /^b2/);
  for (const name of ["More", "Settings", "Theme: Dark"]) await visitor.tap(name);
  const kept = Object.values(await visitor.saves()).join();
  for (const text of ["c1c2,a4a3", "c1c2,b3b2", '"muted":true', '"dark":true']) assert.ok(kept.includes(text), kept);
  assert.deepEqual(other.problems, []);
});

stillScenario("My games shows a game as it is played in another tab", async (visitor) => {
  await visitor.open("#/games");
  const other = await secondTab(visitor, SHOGI.link);
  await other.drag(/^c1/, /^c2/);
  await visitor.button(/^Animal Shogi: Two players, 1 move/).waitFor();
  await other.drag(/^a4/, /^a3/);
  await visitor.button(/^Animal Shogi: Two players, 2 moves/).waitFor();
  assert.deepEqual(other.problems, []);
});
