// Whatever goes wrong, the player is told and loses nothing. Every fault is caused from outside the program.

import assert from "node:assert/strict";
import { GAMES, playInto, screenText } from "./games.js";
import { SIZES, assertTouchable, stillScenario } from "./support.js";

const SHOGI = GAMES["Animal Shogi"];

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

stillScenario("the loading bar gives way to a message if the network is lost, and a reload finds the game", async (visitor) => {
  await visitor.open();
  await playInto(visitor, SHOGI);
  const cutShort = async (route) => {
    const body = await (await route.fetch()).body();
    await route.fulfill({ body: body.subarray(0, body.length >> 1) });
  };
  const signInPage = (route) => route.fulfill({ body: "<h1>Sign in to this network</h1>" });
  for (const fail of [cutShort, signInPage, (route) => route.abort("internetdisconnected")]) {
    const asked = new Promise((resolve) => visitor.page.route("**/goraku-*.wasm.xz", resolve));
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

stillScenario("a frame may give the focus back to a window that had lost it", async (visitor) => {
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

stillScenario("a download that stalls is given up", async (visitor) => {
  await visitor.page.addInitScript(() => {
    const wait = setTimeout;
    window.setTimeout = (act, milliseconds) => wait(act, milliseconds / 100);
  });
  await visitor.page.route("**/*.wasm.xz", () => {});
  await visitor.page.goto(visitor.url, { waitUntil: "commit" });
  await trouble(visitor, "could not be downloaded");
});

stillScenario(
  "without WebGL the page says so, in the player's language",
  async (visitor) => {
    await visitor.page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
    await visitor.page.goto(visitor.url);
    await trouble(visitor, "WebGL が必要");
  },
  { locale: "ja-JP" },
);

stillScenario("a lost context saves the match as it stands, and a reload resumes it", async (visitor) => {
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

/** Ways to stop the program, each with what is then said. It panics at a reply that it cannot read, and is cut off by an import that throws. */
const PANIC = {
  cause: () => Object.defineProperties(navigator, { languages: { value: [] }, language: { value: 5 } }) && dispatchEvent(new Event("languagechange")),
  message: /^panicked at src\/platform\/web\/calls\.rs:\d+:\d+:\nthe page and the program come from one build: .*expected a string/,
};
const EXCEPTION = { cause: () => void (WebGLRenderingContext.prototype.clear = () => undefined.fails), message: /^TypeError.*fails/ };

const report = (visitor) => visitor.page.getByRole("textbox", { name: "What went wrong" });

async function crash(visitor, { cause, message }) {
  await visitor.page.evaluate(cause);
  await visitor.page.keyboard.press("Shift");
  await trouble(visitor, "Something went wrong");
  assert.match(await report(visitor).inputValue(), message);
}

stillScenario("a panic or a failing import shows a panel, from which each game is resumed", async (visitor) => {
  await visitor.open();
  for (const [index, game] of Object.values(GAMES).entries()) {
    const fault = index % 2 ? EXCEPTION : PANIC;
    await playInto(visitor, game);
    assert.match(await screenText(visitor), game.kept);
    await crash(visitor, fault);
    await visitor.page.setViewportSize({ ...SIZES.small, height: SIZES.small.height + 1 + index });
    await visitor.frame();
    assert.equal(visitor.problems.length, 1);
    expectProblems(visitor, fault.message);
    await recover(visitor);
    if (game === GAMES.Chains) await visitor.tap("Resume");
    assert.match(await screenText(visitor), game.kept);
  }

  await crash(visitor, EXCEPTION);
  await recover(visitor, "Menu");
  expectProblems(visitor, EXCEPTION.message);
  assert.equal((await visitor.names()).filter((name) => name.startsWith("Continue")).length, Object.keys(GAMES).length);
});

stillScenario(
  "the crash panel fits every screen, and Copy copies the panic's message with the version and the address",
  async (visitor) => {
    await visitor.open(SHOGI.link);
    await crash(visitor, PANIC);
    expectProblems(visitor, PANIC.message);
    for (const size of [...Object.values(SIZES), { width: 568, height: 320 }]) {
      await visitor.page.setViewportSize(size);
      await assertTouchable(visitor, "#panel :is(button, textarea)");
    }
    const text = await report(visitor).inputValue();
    assert.match(text, /\nGoraku \w+ at #\/shogi\?v=1&opponent=human$/);
    await visitor.button("Copy").click();
    await visitor.button("Copied").waitFor();
    assert.equal(await visitor.page.evaluate(() => navigator.clipboard.readText()), text);
  },
  { permissions: ["clipboard-read", "clipboard-write"] },
);

stillScenario("where the clipboard is refused, Copy leaves the message selected", async (visitor) => {
  await visitor.open();
  await visitor.page.evaluate(() => void (navigator.clipboard.writeText = () => Promise.reject(new Error("refused"))));
  await crash(visitor, PANIC);
  expectProblems(visitor, PANIC.message);
  await visitor.button("Copy").click();
  assert.equal(await visitor.page.evaluate(() => getSelection().toString()), await report(visitor).inputValue());
  assert.equal(await visitor.button("Copied").count(), 0);
});

stillScenario("markup in a link or a level's name stays text", async (visitor) => {
  // Readers set aside the brackets around a word, so this one starts inside a word.
  const markup = "q<img src=x onerror=window.ran=1>";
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
