import assert from "node:assert/strict";
import { SIZES, assertTouchable, scenario } from "./support.js";

// Two pairs are down. The third laid in columns 1 and 2, and the fourth in 4 and 3, make a 2-chain.
const NEARLY_A_CHAIN = "#/chains?seed=775&moves=110b,60l";
// Small screens and sheets that stand still spare the software renderer.
const PHONE = { viewport: SIZES.small, reducedMotion: "reduce" };
const KEYBOARD = { viewport: { width: 568, height: 360 }, hasTouch: false, reducedMotion: "reduce" };

async function open(visitor, link) {
  await visitor.stopClock();
  await visitor.open(link);
}

const field = (visitor) => visitor.page.locator("#outline p", { hasText: /^Your field/ });

/** The point so many cells right of and below the top left corner of the player's field. */
async function cells(visitor) {
  const { x, y, width } = await field(visitor).boundingBox();
  return (right, down) => ({ x: x + (right * width) / 6, y: y + (down * width) / 6 });
}

async function dropUntil(visitor, pattern) {
  await visitor.page.keyboard.down("ArrowDown");
  const status = await visitor.runUntil(pattern);
  await visitor.page.keyboard.up("ArrowDown");
  return status;
}

scenario("a chain is played by touch, and a pull neither drifts nor spills into the next pair", PHONE, async (visitor) => {
  await open(visitor, NEARLY_A_CHAIN);
  await visitor.tap("Resume");
  await visitor.runUntil(/^Pair 3: red in column 3, blue above/);
  const at = await cells(visitor);
  await visitor.tap(at(5, 6));
  await visitor.press(at(4, 4));
  for (const point of [at(2, 4), at(2.4, 5), at(4.5, 7)]) await visitor.moveTo(point);
  await visitor.runUntil(/^Pair 4/);
  assert.match(await field(visitor).textContent(), /Column 1: blue, red\. Column 2: red, red, blue\./);

  await visitor.moveTo(at(0.5, 7));
  await visitor.release();
  await visitor.tap(at(1, 6));
  await visitor.runUntil(/^Pair 4: blue in column 3, red to its left/);
  await visitor.press(at(2, 4));
  for (const point of [at(3, 4), at(3, 7)]) await visitor.moveTo(point);
  await visitor.release();
  await visitor.runUntil(/^Pair 5.* Score: 3\d\d\. Last chain: 2\./);
});

scenario("a second thumb turns the pair while the first steers it", PHONE, async (visitor) => {
  await open(visitor, "#/chains?seed=775");
  await visitor.runUntil(/^Pair 1/);
  const at = await cells(visitor);
  const [first, second] = [{ ...at(4, 4), id: 1 }, { ...at(5, 8), id: 2 }];
  await visitor.touch("touchStart", first);
  await visitor.touch("touchMove", Object.assign(first, at(3, 4)));
  await visitor.frame();
  await visitor.touch("touchStart", first, second);
  await visitor.touch("touchEnd", second);
  await visitor.runUntil(/^Pair 1: \w+ in column 2, \w+ to its right/);
});

scenario("a chain is played by keyboard, and a reload resumes it, paused", KEYBOARD, async (visitor) => {
  await open(visitor, NEARLY_A_CHAIN);
  await visitor.keys("Escape");
  await visitor.runUntil(/^Pair 3/);
  await visitor.keys("x", "ArrowLeft", "ArrowLeft");
  await dropUntil(visitor, /^Score/);
  await visitor.runUntil(/^Pair 4/);
  const before = await field(visitor).textContent();

  await visitor.reload();
  assert.match(await visitor.status(), /^Paused/);
  await visitor.tap("Resume");
  await visitor.runUntil(/^Pair 4/);
  assert.equal(await field(visitor).textContent(), before);
  await visitor.keys("z", "ArrowRight");
  await dropUntil(visitor, /^Chain of 2!/);
  await visitor.runUntil(/^Pair 5.* Score: 3\d\d\. Last chain: 2\./);
});

scenario("a versus match is chosen from the menu, finished and tallied", PHONE, async (visitor) => {
  await open(visitor, "");
  for (const name of [/^Chains/, "Mode: Versus"]) await visitor.tap(name);
  await assertTouchable(visitor);
  for (const name of [/^Rules/, "First to: 1", "Colours: 5", "Field: 6 × 10", "Done", "Play"]) await visitor.tap(name);
  assert.match(await visitor.link(), /seed=\d+&colours=5&rows=10&players=human,cpu1&wins=1$/);
  await dropUntil(visitor, /^The computer wins\. Rounds: 0–1\./);
  for (const name of ["Result", "New game", "Scores"]) await visitor.tap(name);
  await visitor.page.locator("#outline p", { hasText: "Level 1: 0–1" }).waitFor({ state: "attached" });
});

scenario("a high score's link opens as a replay, which sets no score for somebody else", PHONE, async (visitor) => {
  await open(visitor, "#/chains?seed=1&colours=5&rows=10");
  const result = (await dropUntil(visitor, /^New high score!/)).replace("New high score! ", "");
  const link = await visitor.link();
  await visitor.reload();
  assert.equal(await visitor.status(), `Game over. ${result}`);

  await visitor.page.evaluate(() => localStorage.clear());
  await visitor.open("#/");
  await visitor.open(link);
  await visitor.runUntil(/^Replay\. Pair 2/);
  await assertTouchable(visitor);
  await visitor.tap("Back 10 seconds");
  assert.equal(await visitor.status(), "Replay. Ready.");
  for (const name of ["Speed: 1×", "Speed: 2×"]) await visitor.tap(name);
  assert.equal(await visitor.runUntil(/^Game over/), `Game over. ${result}`);
  assert.equal(await visitor.page.evaluate(() => Object.keys(localStorage).some((key) => key.includes("scores"))), false);
});

scenario("a key is rebound and remembered", KEYBOARD, async (visitor) => {
  await open(visitor, "#/chains?seed=775");
  await visitor.keys("Escape");
  for (const name of ["Controls", "Left: ←"]) await visitor.tap(name);
  await visitor.keys("j");
  await visitor.button("Left: J").waitFor();

  await visitor.reload();
  await visitor.runUntil(/^Pair 1/);
  await visitor.keys("ArrowLeft", "j", "x");
  await visitor.runUntil(/^Pair 1: \w+ in column 2, \w+ to its right/);
});

scenario("two thumbs work the buttons at once; a resize plays on and a hidden page pauses", PHONE, async (visitor) => {
  await open(visitor, "#/chains?seed=775");
  for (const name of ["Pause", "Controls", "Touch: Buttons", "Done", "Resume"]) await visitor.tap(name);
  await assertTouchable(visitor);
  await visitor.runUntil(/^Pair 1/);
  const left = { ...(await visitor.point("Left")), id: 1 };
  await visitor.touch("touchStart", left);
  await visitor.touch("touchStart", left, { ...(await visitor.point("Turn right")), id: 2 });
  await visitor.runUntil(/^Pair 1: \w+ in column 1, \w+ to its right/);
  await visitor.release();

  await visitor.page.setViewportSize({ ...SIZES.small, height: 520 });
  await visitor.frame();
  assert.match(await visitor.status(), /^Pair 1/);
  await visitor.setHidden(true);
  await visitor.setHidden(false);
  await visitor.waitForStatus(/^Paused/);
});
