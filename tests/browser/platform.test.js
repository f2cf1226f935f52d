// Where browsers differ: frames, storage policy, sound, clocks, zoom, SIMD and screen readers.

import assert from "node:assert/strict";
import { GAMES, playInto, screenText } from "./games.js";
import { TIME_TO_SEE_MS, SIZES, scenario } from "./support.js";

const SHOGI = GAMES["Animal Shogi"];
const SMALL = { viewport: SIZES.small, reducedMotion: "reduce" };
const MOUSE = { ...SMALL, hasTouch: false };
const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };

const readClipboard = (visitor) => visitor.page.evaluate(() => navigator.clipboard.readText());

/** Taps a button once it is there and has had time to be seen. */
async function choose(visitor, name) {
  await visitor.button(name).waitFor();
  await visitor.skip(1000);
  await visitor.tap(name);
}

scenario("in another site's frame, a link is copied and a backup is offered", { ...MOUSE, ...CLIPBOARD }, async (visitor) => {
  // The same server is another origin by another name.
  const inner = visitor.url.replace("127.0.0.1", "localhost");
  await visitor.page.goto(`${visitor.url}licences.txt`);
  await visitor.page.setContent(`<body style="margin: 0"><iframe src="${inner}${SHOGI.link}" width="320" height="560" style="border: 0"></iframe>`);
  const frame = visitor.page.frameLocator("iframe");
  const click = async (name) => {
    const button = frame.getByRole("button", { name, exact: true });
    await button.waitFor();
    await visitor.page.waitForTimeout(TIME_TO_SEE_MS);
    await button.click({ delay: 200 });
  };
  for (const name of [/^b2/, /^b3/, "Share", "Copy link"]) await click(name);
  await frame.getByRole("status").filter({ hasText: "Copied." }).waitFor({ state: "attached" });
  assert.match(await readClipboard(visitor), /#\/shogi\?.*moves=b2b3/);

  await visitor.page.keyboard.press("Escape");
  await click("Menu");
  const [download] = await Promise.all([visitor.page.waitForEvent("download"), click("Save a backup")]);
  assert.match(download.suggestedFilename(), /^goraku-.*\.json$/);
  visitor.problems = visitor.problems.filter((problem) => !problem.includes("status of 404"));
});

scenario("progress goes from Safari's tab to the installed app by the clipboard", { ...SMALL, ...CLIPBOARD }, async (visitor) => {
  await visitor.page.addInitScript(() => {
    window.GestureEvent = class {};
    navigator.standalone = location.search === "?app";
    navigator.storage.persist = async () => (window.hasAsked = true);
  });
  const hasAsked = () => visitor.page.evaluate(() => Boolean(window.hasAsked));
  await visitor.open();
  await playInto(visitor, SHOGI);
  assert.equal(await hasAsked(), false);
  await visitor.go("#/");
  assert.equal(await hasAsked(), true);
  assert.match(await screenText(visitor), /Add to Home Screen/);
  await choose(visitor, "Copy progress");
  await visitor.waitForStatus("Copied.");

  await visitor.page.evaluate(() => localStorage.clear());
  await visitor.open("?app");
  for (const name of ["Paste progress", "Import", /^Continue/]) await choose(visitor, name);
  assert.match(await screenText(visitor), SHOGI.kept);
});

scenario("sound comes back after an interruption that cannot be resumed, and Always ignores silent mode", SMALL, async (visitor) => {
  await visitor.page.addInitScript(() => {
    navigator.audioSession = { type: "auto" };
    AudioBufferSourceNode.prototype.start = function () {
      window.heardIn = this.context;
    };
  });
  const session = () => visitor.page.evaluate(() => navigator.audioSession.type);
  await visitor.open();
  for (const name of ["Settings", "Sound: On"]) await choose(visitor, name);
  await visitor.page.waitForFunction(() => window.heardIn);
  assert.equal(await session(), "ambient");
  await visitor.page.evaluate(() => void Object.defineProperty(window.heardIn, "state", { value: "interrupted" }));
  for (const name of ["Sound: On", "Sound: Always"]) await choose(visitor, name);
  await visitor.page.waitForFunction(() => window.heardIn.state === "running");
  assert.equal(await session(), "playback");
});

scenario("setting the date does not move a game's clock", SMALL, async (visitor) => {
  await visitor.stopClock();
  await visitor.open();
  await playInto(visitor, GAMES.Soccer);
  const before = await screenText(visitor);
  await visitor.page.evaluate(async () => {
    for (let frame = 0; frame < 20; frame++) {
      const later = Date.now() + 3_600_000;
      Date.now = () => later;
      await new Promise(requestAnimationFrame);
    }
  });
  assert.equal(await screenText(visitor), before);
});

scenario("the wheel is left to the browser's zoom only while Control is down", MOUSE, async (visitor) => {
  await visitor.open(GAMES.Tactics.link);
  const isCancelled = (target, ctrlKey) =>
    target.evaluate((element, ctrlKey) => !element.dispatchEvent(new WheelEvent("wheel", { deltaY: -1, ctrlKey, bubbles: true, cancelable: true })), ctrlKey);
  for (const target of [visitor.page.locator("canvas"), visitor.button(/^a1,/)]) {
    assert.deepEqual([await isCancelled(target, false), await isCancelled(target, true)], [true, true]);
    await visitor.page.keyboard.down("Control");
    assert.equal(await isCancelled(target, true), false);
    await visitor.page.keyboard.up("Control");
  }
});

scenario("a browser that gets the known chain wrong says so, and touches no save", SMALL, async (visitor) => {
  await visitor.open();
  await playInto(visitor, SHOGI);
  await visitor.go("#/");
  const saves = await visitor.saves();
  // A blob of another colour in the program's copy of the field stands in for a wrong sum.
  await visitor.page.addInitScript(() => {
    const instantiate = WebAssembly.instantiate;
    WebAssembly.instantiate = async (...given) => {
      const made = await instantiate(...given);
      const memory = new Uint8Array((made.instance ?? made).exports.memory?.buffer ?? 0);
      const at = new TextDecoder("latin1").decode(memory).indexOf("RRGRRB/GGBYYY/RGRGBB");
      if (at >= 0) memory[at + 10] = "P".charCodeAt(0);
      return made;
    };
  });
  await visitor.page.reload();
  await visitor.page.getByRole("alert").filter({ hasText: "works out Goraku's games wrongly" }).waitFor();
  assert.deepEqual(await visitor.saves(), saves);
});

for (const hasTouch of [true, false]) {
  scenario(`each button is found under a point, and ${hasTouch ? "a finger" : "the mouse"} or a screen reader presses it once`, { ...SMALL, hasTouch }, async (visitor) => {
    await visitor.open(SHOGI.link);
    const hidden = await visitor.page.locator("#outline button").evaluateAll((buttons) =>
      buttons.filter((button) => {
        const { x, y, width, height } = button.getBoundingClientRect();
        return document.elementFromPoint(x + width / 2, y + height / 2) !== button;
      }),
    );
    assert.equal(hidden.length, 0);

    visitor.secondsLooking = 0;
    // A second press would put the piece down again.
    await choose(visitor, /^b2/);
    await visitor.frame();
    assert.match(await visitor.status(), SHOGI.shows);
    assert.equal(await visitor.page.evaluate(() => document.activeElement.tagName), "BODY");

    // A screen reader sends its click with a press that no pointer has made.
    await visitor.page.waitForTimeout(600);
    await visitor.button(/^c1/).evaluate((button) => {
      const { x, y } = button.getBoundingClientRect();
      const made = { bubbles: true, pointerId: 1, pointerType: "mouse", clientX: x + 9, clientY: y + 9, detail: 1 };
      for (const type of ["pointerdown", "pointerup", "click"]) button.dispatchEvent(new PointerEvent(type, made));
    });
    await visitor.frame();
    assert.match(await visitor.status(), /The giraffe can go to c2/);
    await visitor.drag(/^b2/, /^b3/);
    assert.match(await screenText(visitor), SHOGI.kept);
  });
}
