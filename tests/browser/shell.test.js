// The real history, focus, clipboard, locale and sound. The rest is in tests/scenes/shell.rs.

import assert from "node:assert/strict";
import { scenario } from "./support.js";

const GAME = "#/shogi?opponent=human";
const records = async (visitor) => Object.keys(await visitor.saves()).filter((key) => key.startsWith("goraku.shogi.record."));

scenario("back, forward and Continue return to the game", async (visitor) => {
  await visitor.open();
  await visitor.tap(/^Animal Shogi/);
  await visitor.tap("Ladder");
  await visitor.tap("Two players");
  await visitor.drag(/^c1/, /^c2/);
  await visitor.page.goBack();
  await visitor.waitForStatus("Next: First steps.");
  await visitor.page.goForward();
  await visitor.waitForStatus("Second player to move.");
  await visitor.tap("Menu");
  await visitor.tap("Continue Animal Shogi: Two players, 1 move");
  await visitor.waitForStatus("Second player to move.");
  assert.equal((await records(visitor)).length, 1);
});

scenario("Back closes a sheet, and a sheet closed in any other way leaves no step behind", async (visitor) => {
  const hasSheet = async () => (await visitor.names()).includes("Close");
  const settled = () => visitor.page.waitForFunction(() => !history.state.isCopy);
  await visitor.open();
  await visitor.go(GAME);
  await visitor.drag(/^c1/, /^c2/);
  await visitor.tap("More");
  await visitor.page.goBack();
  await visitor.frame();
  assert.deepEqual([await hasSheet(), await visitor.status()], [false, "First player: giraffe c1 to c2. Second player to move."]);

  await visitor.page.goForward();
  await settled();
  await visitor.tap("Share");
  await visitor.tap("Close");
  await settled();
  await visitor.tap("More");
  await visitor.reload();
  await settled();
  await visitor.tap("More");
  await visitor.tap("Review");
  await visitor.page.waitForFunction(() => location.hash.includes("review="));
  await visitor.tap("Close");
  await visitor.waitForStatus("Second player to move.");
  await visitor.page.goBack();
  await visitor.waitForStatus("Choose a game.");
});

scenario("the second tap of a real double tap is ignored", async (visitor) => {
  await visitor.open(GAME);
  const more = await visitor.point("More");
  visitor.secondsLooking = 0;
  const timestamp = visitor.stamp();
  for (const [type, after] of [["touchStart", 0], ["touchEnd", 0.03], ["touchStart", 0.2], ["touchEnd", 0.23]]) {
    await visitor.devtools.send("Input.dispatchTouchEvent", { type, touchPoints: type === "touchStart" ? [more] : [], timestamp: timestamp + after });
    await visitor.frame();
  }
  assert.ok((await visitor.names()).includes("Resign"));
});

scenario("words that the typeface lacks are drawn by the browser", async (visitor) => {
  await visitor.open("#/tactics?mode=editor");
  await visitor.page.evaluate(() => {
    const { fillText } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.fillText = function (words, ...rest) {
      window.drawn = words;
      fillText.call(this, words, ...rest);
    };
  });
  await visitor.tap("Set up");
  await visitor.page.getByRole("textbox", { name: "Name" }).fill("Fort 숲 🦁");
  await visitor.tap("Close");
  await visitor.page.waitForFunction(() => window.drawn === "숲 🦁");
});

scenario("twenty cards turned add no row to the history and change no address, until the window loses the focus", async (visitor) => {
  await visitor.open("#/concentration?v=1&seed=7&cards=52");
  const [opened, rows] = [await visitor.address(), () => visitor.page.evaluate(() => history.length)];
  const [before, addresses] = [await rows(), new Set([opened])];
  // The browser's list of visited pages gains a row for each address, even one that replaces another.
  visitor.page.on("framenavigated", (frame) => addresses.add(new URL(frame.url()).hash));
  for (let card = 1; card <= 20; card++) await visitor.tap(new RegExp(`^card ${card},`));
  assert.deepEqual([...addresses], [opened]);
  const link = await visitor.link();
  assert.match(link, /moves=1,2,.*,20$/);
  assert.deepEqual([...addresses], [opened, link]);
  assert.equal(await rows(), before);
});

scenario("a shared link reaches the clipboard, and opens when it is pasted", { permissions: ["clipboard-read", "clipboard-write"] }, async (visitor) => {
  await visitor.open(GAME);
  await visitor.drag(/^c1/, /^c2/);
  await visitor.tap("Share");
  await visitor.tap(/^Copy/);
  await visitor.waitForStatus(/copied/i);
  assert.equal(await visitor.page.evaluate(() => navigator.clipboard.readText()), `${visitor.url}#/shogi?v=1&opponent=human&moves=c1c2`);

  await visitor.open("#/");
  await visitor.tap("Open a link");
  await visitor.page.getByRole("textbox").focus();
  await visitor.keys("Control+v");
  await visitor.page.keyboard.insertText(",a4a3");
  await visitor.keys("Enter");
  await visitor.waitForStatus("giraffe a4 to a3");
});

for (const [timezoneId, offset] of [["Asia/Tokyo", "+09:00"], ["Pacific/Honolulu", "-10:00"]]) {
  scenario(`left alone, the daily page turns over at midnight in ${timezoneId}`, { timezoneId }, async (visitor) => {
    const setClock = (time) => visitor.page.clock.setSystemTime(new Date(`2027-03-01T${time}${offset}`));
    await setClock("23:00");
    await visitor.open("#/daily");
    assert.match(await visitor.status(), /^1 March/);
    // The key makes the page look at its clock, which then runs on past midnight.
    await setClock("23:59:58");
    await visitor.keys("Shift");
    await visitor.waitForStatus(/^2 March/);
  });
}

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

scenario("a canvas of any size is survived", async (visitor) => {
  await visitor.open(GAME);
  for (const [width, height] of [[1, 1], [190, 150], [30, 900], [900, 30], [390, 844]]) {
    await visitor.page.setViewportSize({ width, height });
    await visitor.frame();
  }
  await visitor.drag(/^c1/, /^c2/);
  await visitor.waitForStatus("Second player to move.");
});

scenario("the keyboard alone gets from the menu into a game and through its sheets", { hasTouch: false }, async (visitor) => {
  const focused = () => visitor.page.evaluate(() => document.activeElement.textContent);
  await visitor.open();
  await visitor.keys("ArrowDown", "Enter");
  await visitor.waitForStatus("Board 1");
  assert.match(await focused(), /first player's/);
  await visitor.button("How to play").focus();
  await visitor.keys("Enter");
  assert.equal(await focused(), "Next");
  await visitor.keys("Escape");
  assert.equal(await focused(), "How to play");
  await visitor.keys("Shift+Slash");
  assert.equal(await focused(), "Next");
});

scenario("a move makes a sound", async (visitor) => {
  // The music's notes are started for a time to come, and an effect at once.
  await visitor.page.addInitScript(() => (AudioBufferSourceNode.prototype.start = (time) => (window.heard ||= time === undefined)));
  await visitor.open(GAME);
  await visitor.tap(/^c1/);
  await visitor.tap(/^c2/);
  await visitor.page.waitForFunction(() => window.heard);
});
