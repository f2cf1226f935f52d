// Whatever goes wrong, the player is told and loses nothing. Every fault is caused from outside the program.

import assert from "node:assert/strict";
import { GAMES, playInto, screenText } from "./games.js";
import { SIZES, Visitor, scenario } from "./support.js";

const SHOGI = GAMES["Animal Shogi"];
const HOUR = 3_600_000;

function fault(name, play, options = {}) {
  scenario(name, { viewport: SIZES.small, reducedMotion: "reduce", ...options }, async (visitor) => {
    await visitor.stopClock();
    await play(visitor);
  });
}

const trouble = (visitor, text) => visitor.page.getByRole("alert").filter({ hasText: text }).waitFor();

/** Presses a button of the panel, which loads the page again. */
async function recover(visitor, button = "Reload") {
  await Promise.all([visitor.page.waitForEvent("load"), visitor.page.locator("#panel").getByRole("button", { name: button }).click()]);
  await visitor.ready();
}

/** Takes the console's messages off the scenario's hands, if they are the ones expected. */
function expectProblems(visitor, pattern) {
  assert.match(visitor.problems.splice(0).join("\n"), pattern);
}

fault("without storage each game plays, after one notice, and the address holds it", async (visitor) => {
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

fault("when storage fills up the player is told, older saves stay, and saving resumes with room", async (visitor) => {
  await visitor.open();
  await playInto(visitor, GAMES.Concentration);
  await visitor.go("#/");
  const before = await visitor.saves();
  await visitor.page.evaluate(() => {
    for (let size = 1 << 22, piece = 0; size >= 1; ) {
      try {
        localStorage.setItem(`ballast${piece++}`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await playInto(visitor, SHOGI);
  assert.match(await visitor.status(), /Saving is blocked or full/);
  await visitor.tap("Menu");
  await visitor.tap(/^Continue Animal Shogi/);
  await visitor.page.evaluate(() => Object.keys(localStorage).forEach((key) => key.startsWith("ballast") && localStorage.removeItem(key)));
  assert.deepEqual(await visitor.saves(), before);

  // What had no room is written with the next save of any kind.
  await playInto(visitor, GAMES.Chains);
  await visitor.go("#/");
  await visitor.reload();
  assert.equal((await visitor.names()).filter((name) => name.startsWith("Continue")).length, 3);
});

fault("a save that is damaged or from a newer version is kept aside, and costs only itself", async (visitor) => {
  await visitor.open();
  await playInto(visitor, SHOGI);
  await visitor.go("#/");
  const record = (link) => JSON.stringify({ version: 1, data: { link, notes: null, progress: "unfinished", touched: 1 } });
  for (const [text, message] of [
    ['{"version":1,"da', /damaged, so it has been set aside/],
    [record("#/shogi?v=1&moves=b2b4"), /damaged, so it has been set aside/],
    ['{"version":2,"data":{"link":[]}}', /from a newer version/],
    [record("#/shogi?v=2&moves=b2b3"), /from a newer version/],
  ]) {
    await visitor.page.evaluate((text) => localStorage.setItem("goraku.shogi.record.bad", text), text);
    await visitor.go("#/");
    assert.match(await visitor.status(), message);
    assert.ok(Object.entries(await visitor.saves()).some(([key, kept]) => key.startsWith("goraku.aside.") && kept === text));
  }
  // Half a surrogate pair is not text to Rust.
  await visitor.page.evaluate(() => localStorage.setItem("goraku.settings", '{"version":1,"da\ud800'));
  await visitor.reload();
  assert.match(await visitor.status(), /damaged/);
  await visitor.tap(/^Continue Animal Shogi/);
  assert.match(await screenText(visitor), SHOGI.kept);
});

fault("two tabs on one game keep both lines, and each other's settings", async (visitor) => {
  const game = `${SHOGI.link}&moves=c1c2`;
  await visitor.open(game);
  const other = await Visitor.join(visitor.page.context(), visitor.url, true);
  await other.stopPainting();
  await other.open(game);
  await other.drag(/^a4/, /^a3/);
  for (const name of ["More", "Settings", "Sound: Off"]) await other.tap(name);
  await visitor.page.bringToFront();
  await visitor.drag(/^b3/, /^b2/);
  for (const name of ["More", "Settings", "Theme: Dark"]) await visitor.tap(name);
  const kept = Object.values(await visitor.saves()).join();
  for (const text of ["c1c2,a4a3", "c1c2,b3b2", '"muted":true', '"dark":true']) assert.ok(kept.includes(text), kept);
  assert.deepEqual(other.problems, []);
});

fault("the loading bar gives way to a message if the network is lost, and a reload finds the game", async (visitor) => {
  await visitor.open();
  await playInto(visitor, SHOGI);
  const cutShort = async (route) => {
    const body = await (await route.fetch()).body();
    await route.fulfill({ body: body.subarray(0, body.length >> 1) });
  };
  const signInPage = (route) => route.fulfill({ body: "<h1>Sign in to this network</h1>" });
  for (const fail of [cutShort, signInPage, (route) => route.abort("internetdisconnected")]) {
    const asked = new Promise((resolve) => visitor.page.route("**/*.wasm.xz", resolve));
    await visitor.page.reload({ waitUntil: "commit" });
    await visitor.page.getByRole("progressbar").waitFor();
    await fail(await asked);
    await trouble(visitor, "could not be downloaded");
    await visitor.page.unrouteAll();
  }
  expectProblems(visitor, /^[^\n]*ERR_INTERNET_DISCONNECTED$/);
  await recover(visitor);
  assert.match(await screenText(visitor), SHOGI.kept);
});

fault("a frame may give the focus back to a window that had lost it", async (visitor) => {
  await visitor.open(SHOGI.link);
  // Automation keeps every page focused, so this does what a browser does: it tells the window from within `focus`.
  await visitor.page.evaluate(() => {
    const tell = (type) => ((document.hasFocus = () => type === "focus"), dispatchEvent(new Event(type)));
    const { focus } = HTMLElement.prototype;
    HTMLElement.prototype.focus = function (options) {
      tell("focus");
      focus.call(this, options);
    };
    tell("blur");
  });
  await visitor.keys("ArrowUp");
  assert.ok(await visitor.page.evaluate(() => document.hasFocus()));
  await SHOGI.act(visitor);
  assert.match(await visitor.status(), SHOGI.shows);
});

fault("a download that stalls is given up", async (visitor) => {
  await visitor.page.addInitScript(() => {
    const wait = setTimeout;
    window.setTimeout = (act, milliseconds) => wait(act, milliseconds / 100);
  });
  await visitor.page.route("**/*.wasm.xz", () => {});
  await visitor.page.goto(visitor.url, { waitUntil: "commit" });
  await trouble(visitor, "could not be downloaded");
});

fault(
  "without WebGL the page says so, in the player's language",
  async (visitor) => {
    await visitor.page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
    await visitor.page.goto(visitor.url);
    await trouble(visitor, "WebGL が必要");
  },
  { locale: "ja-JP" },
);

fault("a lost context saves the match as it stands, and a reload resumes it", async (visitor) => {
  await visitor.open();
  await playInto(visitor, GAMES.Soccer);
  await visitor.step(5, 250);
  const clock = () => visitor.page.getByText(/^Clock: /).textContent();
  const before = await clock();
  await visitor.page.evaluate(() => document.querySelector("canvas").getContext("webgl").getExtension("WEBGL_lose_context").loseContext());
  await trouble(visitor, "took the screen away");
  expectProblems(visitor, /^$|CONTEXT_LOST_WEBGL/);
  await recover(visitor);
  assert.equal(await clock(), before);
});

fault("a panic or a failing import shows a panel, from which each game is resumed", async (visitor) => {
  // The program panics at a reply that it cannot read, which in the released build is a bare trap, and is cut off by an import that throws.
  const causes = [
    [() => Object.defineProperties(navigator, { languages: { value: [] }, language: { value: 5 } }) && dispatchEvent(new Event("languagechange")), /panicked|unreachable/],
    [() => void (WebGLRenderingContext.prototype.clear = () => undefined.fails), /fails/],
  ];
  await visitor.open();
  for (const [index, game] of Object.values(GAMES).entries()) {
    const [cause, message] = causes[index % causes.length];
    await playInto(visitor, game);
    await visitor.step(4, 250);
    await visitor.page.evaluate(cause);
    await visitor.page.keyboard.press("Shift");
    await trouble(visitor, "Something went wrong");
    await visitor.page.setViewportSize({ ...SIZES.small, height: SIZES.small.height + 1 + index });
    await visitor.frame();
    assert.equal(visitor.problems.length, 1);
    expectProblems(visitor, message);
    await recover(visitor);
    if (game === GAMES.Chains) await visitor.tap("Resume");
    assert.match(await screenText(visitor), game.kept);
  }

  await visitor.page.evaluate(causes[1][0]);
  await visitor.page.keyboard.press("Shift");
  await recover(visitor, "Menu");
  expectProblems(visitor, causes[1][1]);
  assert.equal((await visitor.names()).filter((name) => name.startsWith("Continue")).length, Object.keys(GAMES).length);
});

/** A record's link and notes, which is all that there is to lose. */
async function saved(visitor) {
  const [key, id] = [(await visitor.link()).split(/[/?]/)[1], await visitor.page.evaluate(() => history.state.record)];
  const { link, notes } = JSON.parse((await visitor.saves())[`goraku.${key}.record.${id}`]).data;
  return { link, notes };
}

fault("an hour in a hidden tab changes no game, and one in real time waits to be resumed", async (visitor) => {
  await visitor.open();
  for (const game of Object.values(GAMES)) {
    await playInto(visitor, game);
    await visitor.setHidden(true);
    const before = await saved(visitor);
    await visitor.skip(HOUR);
    await visitor.setHidden(false);
    await visitor.frame();
    assert.equal((await visitor.status()).startsWith("Paused"), Boolean(game.isRealTime));
    await visitor.setHidden(true);
    assert.deepEqual(await saved(visitor), before);
    await visitor.setHidden(false);
  }
});

fault("turning or resizing the screen in mid-gesture makes no move, and leaves no finger down", async (visitor) => {
  const { width, height } = SIZES.small;
  await visitor.open();
  for (const game of Object.values(GAMES)) {
    await visitor.go(game.link);
    await game.begin?.(visitor);
    const link = await visitor.link();
    for (const size of [{ width: height, height: width }, { width, height: height - 60 }]) {
      await visitor.press(game.holds ?? { x: width / 2, y: height / 2 });
      await visitor.moveTo({ x: width / 2, y: height / 2 - 70 });
      await visitor.page.setViewportSize(size);
      await visitor.frame();
      await visitor.moveTo({ x: width / 2, y: 300 });
      await visitor.release();
      await visitor.page.setViewportSize(SIZES.small);
      await visitor.frame();
      if ((await visitor.status()).startsWith("Paused")) await visitor.tap("Resume");
    }
    assert.equal(await visitor.link(), link);
    await game.begin?.(visitor);
    await game.act(visitor);
    await visitor.step(4, 250);
    assert.match(await screenText(visitor), game.shows);
  }
});

fault("markup in a link or a level's name stays text", async (visitor) => {
  const markup = "<img src=x onerror=window.ran=1>";
  await visitor.open();
  const refused = ["", "shogi?fen=", "shogi?moves=", "concentration?deck=", "chains?players=", "chains?lab=1&pairs=", "soccer?home="];
  const level = GAMES.Tactics.link.slice(2);
  for (const start of [...refused, `${level}&name=`, `${level}&mode=editor&name=`]) {
    await visitor.go(`#/${start}${encodeURIComponent(markup)}`);
    assert.match(await screenText(visitor), /<img/);
    assert.equal(await visitor.page.locator("#status *, #outline * *, #outline img").count(), 0);
  }
  assert.equal(await visitor.page.evaluate(() => window.ran), undefined);
});
