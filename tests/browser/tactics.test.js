// What only a browser shows of Tactics. The rest is in tests/scenes/tactics.

import assert from "node:assert/strict";
import { SIZES, scenario } from "./support.js";

const square = (name) => new RegExp(`^${name},`);
const custom = (...lines) => `#/tactics?map=${encodeURIComponent(lines.join("\n"))}`;
const field = (visitor, name) => visitor.page.getByRole("textbox", { name, exact: true });

scenario("two real fingers pan and zoom a map of 64 by 64, and move nobody", async (visitor) => {
  await visitor.open(custom("goal rout", ...Array(64).fill(".".repeat(64)), "soldier a1", "raider bl64"));
  const squares = async () => (await visitor.names()).filter((name) => name.includes("grass"));
  const first = await squares();
  await visitor.drag(square("h8"), square("e4"));
  assert.match((await squares())[0], /^[cd][45],/);

  const [one, two] = [{ ...(await visitor.point(square("g9"))), id: 1 }, { ...(await visitor.point(square("i9"))), id: 2 }];
  await visitor.touch("touchStart", one, two);
  await visitor.touch("touchMove", one, { ...two, x: two.x + 80 });
  await visitor.release();
  assert.ok((await squares()).length < first.length / 2);
  await visitor.tap("More");
  await visitor.tap("Share");
  assert.doesNotMatch(await field(visitor, "Link").inputValue(), /moves=/);
});

scenario("a level's text is edited at the caret, and its name stays text", { viewport: SIZES.desktop, hasTouch: false }, async (visitor) => {
  const name = "<img src=x> & {0}";
  await visitor.open("#/tactics?mode=editor");
  await visitor.tap("Text");
  const text = field(visitor, "The level as text");
  await text.fill(`goal rout\n...\n..\nsoldier a1\nraider c1\nname ${name}`);
  await visitor.waitForStatus("Line 3, column 3: This row has 2 squares, but the first has 3.");
  await text.focus();
  await visitor.keys("Control+Home", "ArrowDown", "ArrowDown", "End", "s", "Enter");
  await visitor.waitForStatus("This level is ready to load.");
  await visitor.tap("Load");
  await visitor.waitForStatus(`${name}: Defeat every enemy.`);
  await visitor.button("c2, sand").waitFor();
  assert.equal(await visitor.page.locator("img[src=x]").count(), 0);
});
