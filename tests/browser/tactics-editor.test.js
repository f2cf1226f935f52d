import assert from "node:assert/strict";
import { SIZES, scenario } from "./support.js";

const small = { viewport: SIZES.small };
const at = (square) => new RegExp(`^${square},`);
const field = (visitor, name) => visitor.page.getByRole("textbox", { name, exact: true });
const reads = (visitor, name) => visitor.button(name).waitFor();
const squares = async (visitor) => (await visitor.names()).filter((name) => /^[a-z]+\d+,/.test(name));

async function type(visitor, name, text) {
  await field(visitor, name).fill(text);
  await visitor.frame();
}

async function setNumber(visitor, name, number) {
  await visitor.tap(new RegExp(`^${name}: (\\d+|Off)$`));
  await type(visitor, name, String(number));
  await visitor.tap("Done");
}

scenario("the training ground's range follows the unit, its steps and the ground", small, async (visitor) => {
  await visitor.open("#/tactics?mode=training");
  await visitor.waitForStatus("From g7, 5 steps reach 61 squares.");
  assert.equal((await squares(visitor)).length, 13 * 13);
  await reads(visitor, "g2, grass, 0 steps left");
  await visitor.drag(at("h7"), at("j6"));
  await visitor.waitForStatus("j6, grass, 1 step left");

  await visitor.tap(at("g5"));
  await reads(visitor, "g2, grass, 2 steps left");
  await visitor.drag(at("g5"), at("g6"));
  await visitor.tap("Steps: less");
  await reads(visitor, "g2, grass, 0 steps left");

  await visitor.tap("Paint sand: 2 steps");
  await visitor.drag(at("c5"), at("k5"));
  await reads(visitor, "g5, sand, 2 steps left");
  await reads(visitor, "g2, grass, out of reach");
  await visitor.tap("Rider");
  await reads(visitor, "Paint sand: 3 steps");
  await reads(visitor, "g5, sand, 1 step left");

  await setNumber(visitor, "Steps", 0);
  await visitor.waitForStatus("From g6, 0 steps reach 1 square.");
  await setNumber(visitor, "Steps", 5_000_000_000);
  await reads(visitor, "g5, sand, 4999999997 steps left");
  const before = await squares(visitor);
  await visitor.reload();
  assert.deepEqual(await squares(visitor), before);
  await visitor.tap("Battles");
  await visitor.waitForStatus("Choose a battle.");
});

scenario("an edited level travels by its link and plays, and the work waits meanwhile", small, async (visitor) => {
  const name = "<img src=x> & {0}";
  await visitor.open("#/tactics?mode=editor");
  await visitor.tap("More");
  await visitor.tap("New level");
  await visitor.tap("Test");
  await visitor.waitForStatus("The level needs a unit of yours.");
  assert.doesNotMatch(await visitor.status(), /column/);
  await visitor.tap("Paint water");
  await visitor.drag(at("a1"), at("a9"));
  await visitor.tap("Place soldier");
  await visitor.tap(at("f6"));
  await visitor.drag(at("f6"), at("c5"));
  await visitor.tap("Place raider");
  await visitor.tap(at("b5"));
  await visitor.tap("Paint wall");
  await visitor.tap(at("b5"));
  await visitor.waitForStatus("The raider at b5 is in a wall.");
  assert.doesNotMatch(await visitor.status(), /column/);
  await reads(visitor, "b5, raider, wall, faulty");
  await visitor.reload();
  await visitor.tap("Undo");
  await visitor.tap("Set up");
  await type(visitor, "Name", name);
  await setNumber(visitor, "Width", 1);
  await setNumber(visitor, "Width", 7);
  await visitor.tap("Close");
  const work = await squares(visitor);
  assert.equal(work.length, 7 * 9);
  assert.ok(["a9, water", "b5, raider, grass", "c5, soldier, grass"].every((square) => work.includes(square)));

  await visitor.tap("Test");
  await visitor.waitForStatus("It can be won in 1 turn.");
  await visitor.tap("Set par to 1");
  await visitor.tap("Share");
  const link = new URL(await field(visitor, "Link").inputValue()).hash;
  assert.match(link, /^#\/tactics\?.*map=goal_rout\/par_1\/w\.{6}\//);
  assert.doesNotMatch(link, /mode=/);

  await visitor.open(link);
  await visitor.tap(at("c5"));
  await visitor.tap(at("b5"));
  await visitor.tap(at("b5"));
  await visitor.page.waitForFunction(() => /moves=1xb5$/.test(location.hash));
  await visitor.page.goBack();
  await visitor.waitForStatus(`${name}: Defeat every enemy.`);
  assert.deepEqual(await squares(visitor), work);
  assert.equal(await visitor.page.locator("img[src=x]").count(), 0);

  await visitor.open("#/tactics?mode=editor&map=.../...");
  await visitor.waitForStatus("Your last level is kept");
  await visitor.tap("More");
  await visitor.tap("Earlier levels");
  await visitor.tap(`${name}, 7 × 9, 2 pieces`);
  assert.deepEqual(await squares(visitor), work);

  await visitor.page.evaluate(() => localStorage.clear());
  await visitor.open(`${link}&mode=editor`);
  assert.deepEqual(await squares(visitor), work);
});

scenario("a bad paste gets its line and column, and loses nothing", { viewport: SIZES.desktop, hasTouch: false }, async (visitor) => {
  const text = "The level as text";
  await visitor.open("#/tactics?mode=editor");
  await visitor.keys("Tab");
  await visitor.button(at("a8")).focus();
  await visitor.keys("3", "Enter", "ArrowRight", "Enter", "Control+z");
  await reads(visitor, "a8, rock");
  await reads(visitor, "b8, grass");
  const work = await visitor.link();

  await visitor.tap("Text");
  const units = "soldier a1\nraider c1";
  for (const [pasted, message] of [
    [`goal rout\n...\n.?.\n${units}`, "Line 3, column 2: “?” is not a kind of square."],
    [`...\n${units}`, "Line 4, column 1: The level has no goal"],
    [".".repeat(65), "Line 1, column 65: A map can be 64 × 64 at most."],
    [`goal rout\n..#\n..\n${units}`, "Line 3, column 3: This row has 2 squares, but the first has 3."],
  ]) {
    await type(visitor, text, pasted);
    await visitor.waitForStatus(message);
  }
  await visitor.tap("Load");
  await visitor.reload();
  assert.equal(await visitor.link(), work);
  await visitor.tap("Text");
  assert.equal(await field(visitor, text).inputValue(), `goal rout\n..#\n..\n${units}`);

  await field(visitor, text).focus();
  await visitor.keys("Control+Home", "ArrowDown", "ArrowDown", "End", "s", "Enter");
  await visitor.waitForStatus("Line 6, column 8: The raider at c1 is in a wall.");
  await visitor.tap("Fix on the map");
  await reads(visitor, "c1, raider, wall, faulty");
  await visitor.tap("Undo");
  assert.equal(await visitor.link(), work);
});

scenario("a dragged enemy aims afresh, and an unnamed level outlasts an unnamed paste", small, async (visitor) => {
  const level = (row, enemy) => `goal rout\n${row}\n${row}\nsoldier a1\n${enemy}`;
  await visitor.open(`#/tactics?mode=editor&map=${encodeURIComponent(level("....", "raider d1 up"))}`);
  await visitor.drag(at("d1"), at("c2"));
  await visitor.tap("Text");
  assert.match(await field(visitor, "The level as text").inputValue(), /^raider c2$/m);
  await type(visitor, "The level as text", level("...", "ogre c1"));
  await visitor.tap("Load");
  await visitor.waitForStatus("Your last level is kept");
});
