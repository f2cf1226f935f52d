// What needs real touches or a real text box. The rest is in tests/scenes/chains/.

import assert from "node:assert/strict";
import { SIZES, scenario } from "./support.js";

// Two pairs are down. The third laid in columns 1 and 2, and the fourth in 4 and 3, make a 2-chain.
const NEARLY_A_CHAIN = "#/chains?seed=775&moves=110b,60l";
// Small screens and sheets that stand still spare the software renderer.
const PHONE = { viewport: SIZES.small, reducedMotion: "reduce" };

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

scenario("two thumbs work the buttons at once", PHONE, async (visitor) => {
  await open(visitor, "#/chains?seed=775");
  for (const name of ["Pause", "Controls", "Touch: Buttons", "Done", "Resume"]) await visitor.tap(name);
  await visitor.runUntil(/^Pair 1/);
  const left = { ...(await visitor.point("Left")), id: 1 };
  await visitor.touch("touchStart", left);
  await visitor.touch("touchStart", left, { ...(await visitor.point("Turn right")), id: 2 });
  await visitor.runUntil(/^Pair 1: \w+ in column 1, \w+ to its right/);
  await visitor.release();
});

scenario("rows on lines of their own can be pasted into the lab", async (visitor) => {
  await visitor.open("#/chains?lab=1");
  await visitor.tap("Paste");
  await visitor.page.getByRole("textbox", { name: "Field or link" }).focus();
  await visitor.page.keyboard.insertText("r.....\r\nrgb...\r\n");
  await visitor.frame();
  await visitor.keys("Enter");
  await visitor.tap("Pairs");
  await visitor.button("Field: R...../RGB...").waitFor();
});

scenario("in practice a real pull drops the pair, and the teacher thinks between frames", PHONE, async (visitor) => {
  await open(visitor, "#/chains?practice=1&seed=5");
  const { x, y } = await visitor.point(/^Field:/);
  await visitor.drag({ x, y: y - 100 }, { x, y: y + 100 });
  assert.match(await visitor.link(), /moves=3u$/);
  await visitor.tap("Advice");
  await visitor.waitForStatus(/a GTR\. Try .* Then /);
});
