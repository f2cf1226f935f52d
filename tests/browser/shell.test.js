import assert from "node:assert/strict";
import { GAMES } from "./games.js";
import { SIZES, assertTouchable, scenario } from "./support.js";

const GAME = "#/shogi?opponent=human";
const records = async (visitor) => Object.keys(await visitor.saves()).filter((key) => key.startsWith("goraku.shogi.record."));

scenario("a bad link opens a working menu with a message that names the cause", async (visitor) => {
  const cases = [
    ["#/chess", /Unknown game “chess”/],
    ["#/shogi?fen=gle/1c1/1C1/E1G[] w", /lion/],
    ["#/shogi?opponent=human&moves=b2b3,a4a2", /Move 2, “a4a2”: The giraffe cannot step/],
    ["#/concentration?cards=13", /13/],
    ["#/shogi?v=99", /newer version/],
    [`#/shogi?moves=${"b2b3,".repeat(60_000)}`, /too long: the limit is 256 KB/],
  ];
  for (const [link, message] of cases) {
    await visitor.open(link);
    assert.match(await visitor.status(), /could not be opened/);
    assert.match(await visitor.status(), message);
    assert.equal(await visitor.link(), "#/");
  }
  await visitor.tap(/^Animal Shogi/);
  await visitor.tap("Play");
  assert.equal(await visitor.status(), "Your move.");
});

scenario("the question mark opens How to play in every game", async (visitor) => {
  await visitor.open();
  for (const { link } of Object.values(GAMES)) {
    await visitor.go(link);
    await visitor.keys("Shift+Slash");
    await visitor.button("Next").waitFor();
  }
});

scenario("back, forward and Continue return to the game", async (visitor) => {
  await visitor.open();
  await visitor.tap(/^Animal Shogi/);
  await visitor.tap("Opponent: Two players");
  await visitor.tap("Play");
  await visitor.drag(/^c1/, /^c2/);
  await visitor.page.goBack();
  await visitor.waitForStatus("Choose a game.");
  await visitor.page.goForward();
  await visitor.waitForStatus("Second player to move.");
  await visitor.tap("Menu");
  await visitor.tap("Continue Animal Shogi: Two players, 1 move");
  await visitor.waitForStatus("Second player to move.");
  assert.equal((await records(visitor)).length, 1);
});

scenario("a game by post stays one record, and another link starts another", async (visitor) => {
  await visitor.open(GAME);
  await visitor.drag(/^c1/, /^c2/);
  await visitor.tap("Share");
  const sent = await visitor.page.getByRole("textbox", { name: "Link" }).inputValue();
  assert.equal(sent, `${visitor.url}#/shogi?v=1&opponent=human&moves=c1c2`);

  await visitor.open("#/");
  await visitor.tap("Open a link");
  await visitor.page.getByRole("textbox").fill(` ${sent},a4a3 `);
  await visitor.keys("Enter");
  await visitor.waitForStatus("giraffe a4 to a3");
  assert.equal((await records(visitor)).length, 1);

  await visitor.open(`${GAME}&moves=b1a2`);
  await visitor.tap("Menu");
  await visitor.tap("Unfinished games");
  await visitor.tap("Animal Shogi: Two players, 2 moves");
  await visitor.waitForStatus("giraffe a4 to a3");
});

scenario("the language follows the browser, and settings outlast a reload", { locale: "ja-JP", colorScheme: "dark" }, async (visitor) => {
  const paper = () => visitor.page.locator("meta[name=theme-color]").getAttribute("content");
  await visitor.open();
  assert.equal(await visitor.status(), "ゲームを選んでください。");
  assert.equal(await paper(), "#211e2b");
  for (const name of ["設定", "言語：English", "Theme: Light", "Sound: Off", "Motion: Reduced"]) await visitor.tap(name);
  await visitor.reload();
  await visitor.tap("Settings");
  assert.equal(await paper(), "#f7f1e3");
  const chosen = await visitor.page.getByRole("button", { pressed: true }).allTextContents();
  assert.deepEqual(chosen, ["Language: English", "Sound: Off", "Theme: Light", "Motion: Reduced"]);
});

scenario("the menu and its sheets fit every screen", async (visitor) => {
  await visitor.open(`${GAME}&moves=c1c2`);
  for (const size of Object.values(SIZES)) {
    await visitor.page.setViewportSize(size);
    await visitor.open("#/");
    for (const name of ["Settings", "Close", /^Animal Shogi/, "How to play", "Next", "Close", "Play", "More"]) {
      await assertTouchable(visitor);
      await visitor.tap(name);
    }
  }
});

scenario("a window of any size is survived", async (visitor) => {
  for (const link of ["#/", "#/shogi", "#/concentration", `${GAME}&moves=b2b3,a4a3,b3b4`]) {
    await visitor.open(link);
    const status = await visitor.status();
    for (const [width, height] of [[1, 1], [190, 150], [30, 900], [900, 30], [390, 844]]) {
      await visitor.page.setViewportSize({ width, height });
      await visitor.frame();
    }
    assert.equal(await visitor.status(), status);
    assert.ok(await visitor.page.locator("#panel").isHidden());
  }
});

scenario("the keyboard alone gets from the menu into a game and through its sheets", { hasTouch: false }, async (visitor) => {
  const focused = () => visitor.page.evaluate(() => document.activeElement.textContent);
  await visitor.open();
  await visitor.keys("ArrowDown", "Enter");
  assert.equal(await focused(), "Play");
  await visitor.keys("Enter");
  assert.equal(await focused(), "b1, first player's lion");
  await visitor.button("How to play").focus();
  await visitor.keys("Enter");
  assert.equal(await focused(), "Next");
  await visitor.keys("Escape");
  assert.equal(await focused(), "How to play");
});

scenario("a move makes a sound", async (visitor) => {
  await visitor.page.addInitScript(() => (AudioBufferSourceNode.prototype.start = () => (window.heard = true)));
  await visitor.open(GAME);
  await visitor.tap(/^c1/);
  await visitor.tap(/^c2/);
  await visitor.page.waitForFunction(() => window.heard);
});
