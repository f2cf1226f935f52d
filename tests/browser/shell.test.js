import assert from "node:assert/strict";
import { SIZES, Visitor, assertTouchable, scenario } from "./support.js";

const GAME = "#/shogi?opponent=human";
const saves = (visitor) => visitor.page.evaluate(() => ({ ...localStorage }));
const records = async (visitor) => Object.keys(await saves(visitor)).filter((key) => key.startsWith("goraku.shogi.record."));

scenario("a bad link opens a working menu with a message that names the cause", async (visitor) => {
  const cases = [
    ["#/chess", /Unknown game “chess”/],
    ["#/shogi?fen=gle/1c1/1C1/E1G[] w", /lion/],
    ["#/shogi?opponent=human&moves=b2b3,a4a2", /Move 2, “a4a2”: The giraffe cannot step/],
    ["#/concentration?cards=13", /13/],
    ["#/shogi?v=99", /newer version/],
    [`#/shogi?moves=${"b2b3,".repeat(60_000)}`, /too long: the limit is 256 KB/],
    ["#/<img src=x onerror=alert(1)>", /Unknown game “<img src=x/],
  ];
  for (const [link, message] of cases) {
    await visitor.open(link);
    assert.match(await visitor.status(), /could not be opened/);
    assert.match(await visitor.status(), message);
    assert.equal(await visitor.link(), "#/");
  }
  assert.equal(await visitor.page.locator("#status *").count(), 0);
  await visitor.tap(/^Animal Shogi/);
  await visitor.tap("Play");
  assert.equal(await visitor.status(), "Your move.");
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

scenario("two tabs on one game keep both lines", async (visitor) => {
  await visitor.open(`${GAME}&moves=c1c2`);
  const other = await Visitor.join(visitor.page.context(), visitor.url, true);
  await other.open(`${GAME}&moves=c1c2`);
  await other.drag(/^a4/, /^a3/);
  await visitor.page.bringToFront();
  await visitor.drag(/^b3/, /^b2/);
  const kept = Object.values(await saves(visitor)).join();
  assert.ok(kept.includes("c1c2,a4a3") && kept.includes("c1c2,b3b2"), kept);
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

scenario("a still screen draws no frames, and a move makes a sound", async (visitor) => {
  await visitor.page.addInitScript(() => {
    const count = (owner, name) => {
      const original = owner[name];
      window[name] = 0;
      owner[name] = function (...given) {
        window[name]++;
        return original.apply(this, given);
      };
    };
    count(WebGLRenderingContext.prototype, "clear");
    count(AudioBufferSourceNode.prototype, "start");
  });
  await visitor.open(GAME);
  await visitor.tap(/^c1/);
  await visitor.tap(/^c2/);
  await visitor.page.waitForFunction(() => {
    window.still = window.clear === window.cleared ? window.still + 1 : 0;
    window.cleared = window.clear;
    return window.still > 90;
  });
  assert.ok(await visitor.page.evaluate(() => window.start > 0 && window.clear > 0));
});

scenario("without storage the game plays, with a notice", async (visitor) => {
  await visitor.page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    });
  });
  await visitor.open(GAME);
  assert.match(await visitor.status(), /Saving is blocked/);
  await visitor.drag(/^c1/, /^c2/);
  await visitor.reload();
  assert.ok((await visitor.names()).includes("c2, first player's giraffe"));
});

scenario("a damaged save is set aside and costs only itself", async (visitor) => {
  await visitor.open(`${GAME}&moves=c1c2`);
  await visitor.open("#/");
  await visitor.page.evaluate(() => localStorage.setItem("goraku.shogi.record.bad", '{"version":1,"da\ud800'));
  await visitor.reload();
  assert.match(await visitor.status(), /damaged, so it has been set aside/);
  assert.ok(Object.keys(await saves(visitor)).some((key) => key.startsWith("goraku.aside.shogi.record.bad")));
  await visitor.tap(/^Continue Animal Shogi/);
  await visitor.waitForStatus("giraffe c1 to c2");
});

scenario("the loading bar gives way to a message if the download fails", async (visitor) => {
  const asked = new Promise((resolve) => visitor.page.route("**/*.wasm.xz", resolve));
  await visitor.page.goto(visitor.url, { waitUntil: "commit" });
  const download = await asked;
  await visitor.page.getByRole("progressbar").waitFor();
  await download.fulfill({ status: 204 });
  await visitor.page.getByRole("alert").filter({ hasText: "could not be downloaded" }).waitFor();
  await visitor.page.unrouteAll();
  await visitor.button("Reload").click();
  await visitor.waitForStatus("Choose a game.");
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
