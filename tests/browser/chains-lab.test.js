import assert from "node:assert/strict";
import { SIZES, assertTouchable, scenario } from "./support.js";

const OPENING = ".RB.../.RBRB./.BBYB.";
const small = { viewport: SIZES.small };

const cell = (column, row) => new RegExp(`^column ${column}, row ${row},`);
const keys = async (visitor) => new URLSearchParams((await visitor.link()).split("?")[1]);
const field = async (visitor) => (await keys(visitor)).get("field");
const text = (visitor) => visitor.page.getByRole("textbox", { name: "Field or link" });

async function paste(visitor, pasted) {
  await text(visitor).fill(pasted);
  await visitor.frame();
  await visitor.tap("Load");
}

/** Drags on the well, through points given in cells from where the finger lands. */
async function swipe(visitor, ...path) {
  const well = await visitor.button(/^Field:/).boundingBox();
  const [side, x, y] = [well.width / 6.28, well.x + well.width / 2, well.y + well.height / 3];
  await visitor.press({ x, y });
  for (const [across, down] of path) await visitor.moveTo({ x: x + across * side, y: y + down * side });
  await visitor.release();
}

scenario("the opening field steps forwards and back, and only the four blues pop", small, async (visitor) => {
  await visitor.open("#/chains?lab=1");
  await visitor.waitForStatus("Link 1 of 1: 4 blue. 40 × 1 = 40 points");
  assert.equal(await field(visitor), OPENING);
  assert.equal(await visitor.button(cell(3, 1)).textContent(), "column 3, row 1, blue, group of 4");
  await visitor.tap("Next link");
  await visitor.waitForStatus("1-chain, 40 points.");
  await visitor.tap("Pairs");
  await visitor.button("Field: .R.RB./.R.YB.").waitFor();
  await assertTouchable(visitor);
  await visitor.tap("Previous link");
  await visitor.button(`Field: ${OPENING}`).waitFor();
});

scenario("a painted field travels by link, and its history survives a reload", small, async (visitor) => {
  await visitor.open("#/chains?field=-");
  await visitor.drag(cell(1, 1), cell(5, 1));
  await visitor.tap("Paint garbage");
  await visitor.tap(cell(2, 2));
  await visitor.waitForStatus("Link 1 of 1: 5 red. 50 × 2 = 100 points");
  const link = await visitor.link();
  assert.equal(await field(visitor), ".#..../RRRRR.");

  await visitor.reload();
  await visitor.tap("Undo");
  assert.equal(await field(visitor), "RRRRR.");
  await visitor.tap("Undo");
  assert.equal(await field(visitor), "-");
  await visitor.tap("Redo");
  assert.equal(await field(visitor), "RRRRR.");
  const saved = await visitor.page.evaluate(() => Object.keys(localStorage));
  assert.deepEqual(
    saved.filter((key) => key.includes("chains.record")),
    [],
  );

  await visitor.page.evaluate(() => localStorage.clear());
  await visitor.open(link);
  await visitor.button("column 2, row 2, garbage").waitFor();
});

scenario("another simulator's link, or rows on lines, can be pasted", async (visitor) => {
  await visitor.open("#/chains?lab=1");
  await visitor.tap("Paste");
  await paste(visitor, "http://www.puyop.com/s/M00k0N_1o");
  assert.equal(await field(visitor), "#...../GY..#R");
  await visitor.tap("Paste");
  await text(visitor).focus();
  await visitor.page.keyboard.insertText("r.....\r\nrgb...\r\n");
  await visitor.frame();
  await visitor.keys("Enter");
  assert.equal(await field(visitor), "R...../RGB...");
});

scenario("a pasted lab link brings its height and pairs, and More changes the height", small, async (visitor) => {
  await visitor.open("#/chains?lab=1");
  await visitor.tap("Paste");
  await paste(visitor, "https://example.org/#/chains?rows=10&field=RG....&pairs=PP,PB,BP");
  const pasted = await keys(visitor);
  assert.deepEqual([pasted.get("rows"), pasted.get("field"), pasted.get("pairs")], ["10", "RG....", "PP,PB,BP"]);
  await visitor.tap("More");
  await visitor.tap("12 rows");
  await visitor.tap(cell(1, 13));
  await visitor.tap("More");
  await visitor.tap("10 rows");
  await visitor.waitForStatus("Row 12 from the floor is too high");
  assert.equal((await keys(visitor)).get("rows"), null);
});

scenario("taking up a pair fires a waiting chain, and steering skips to its end", async (visitor) => {
  await visitor.open("#/chains?field=.BY.../.RBY../.RBY../RRBY..&pairs=GP");
  await visitor.keys("m", "ArrowLeft", "ArrowLeft", "x", "ArrowDown");
  assert.equal(await field(visitor), "GP....");
});

scenario("a malformed, oversized or floating field is told by its row, and nothing is lost", small, async (visitor) => {
  await visitor.open("#/chains?lab=1");
  await visitor.tap("Paste");
  for (const [bad, message] of [
    ["RB.../RRBB..", /Row 2 from the floor.*has 5 cells/],
    [Array(14).fill("R.....").join("/"), /Row 14 from the floor is too high/],
  ]) {
    await paste(visitor, bad);
    await visitor.waitForStatus(message);
    assert.equal(await text(visitor).inputValue(), bad);
    assert.equal(await field(visitor), OPENING);
  }
  await paste(visitor, "..R.../....../RRB...");
  await visitor.waitForStatus("Row 3 from the floor is floating in column 3");
  await visitor.tap("Let it fall");
  assert.equal(await field(visitor), "..R.../RRB...");

  await visitor.open("#/chains?field=RX..../RRBB..");
  await visitor.waitForStatus(/Row 2 from the floor has “X”/);
});

scenario("the lab works by keyboard, and the computer advises", { viewport: SIZES.sideways, hasTouch: false }, async (visitor) => {
  await visitor.open("#/chains?field=-&pairs=RB,YY,GR");
  await visitor.button(cell(1, 1)).focus();
  await visitor.keys("Digit4", "ArrowRight", "Enter");
  assert.equal(await field(visitor), ".G....");
  await visitor.keys("m", "ArrowRight", "x", "ArrowDown");
  assert.equal(await field(visitor), ".G.RB.");
  await visitor.keys("h");
  await visitor.waitForStatus(/^AI’s move: yellow in column \d.*It aims at a chain of \d+/);
  const [, length] = (await visitor.status()).match(/chain of (\d+)/);
  await visitor.tap("See its chain");
  await visitor.waitForStatus(`Link 1 of ${length}:`);
  await visitor.keys("Control+z");
  assert.equal(await field(visitor), ".G.RB.");
});

scenario("a puzzle is failed, retried and solved by touch, and stays solved", small, async (visitor) => {
  // Somebody else's solution is cheered, but not counted.
  await visitor.open("#/chains?puzzle=1&moves=1u");
  await visitor.page.getByText("1-chain!", { exact: true }).waitFor({ state: "attached" });
  await visitor.tap("Puzzles");
  await visitor.waitForStatus("0 of 30 solved");
  await visitor.tap("Puzzle 1, 1-chain");
  await visitor.waitForStatus("Pop a group with this pair.");
  await assertTouchable(visitor);
  await swipe(visitor, [1.5, 0], [3, 0], [2.7, 1], [2.3, 2]);
  await visitor.waitForStatus("Nothing popped");
  assert.equal((await keys(visitor)).get("moves"), "6u");

  await visitor.tap("Retry");
  await visitor.tap("Hint");
  await visitor.waitForStatus("Try red in column 1, red above.");
  await swipe(visitor, [-2, 0]);
  await swipe(visitor, [0, 2]);
  await visitor.waitForStatus("Solved!");
  await visitor.tap("Next");
  await visitor.button(/^Field:/).waitFor();
  assert.equal((await keys(visitor)).get("puzzle"), "2");

  await visitor.reload();
  await visitor.tap("Puzzles");
  await visitor.waitForStatus("1 of 30 solved");
  await visitor.button("Puzzle 1, 1-chain, solved").waitFor();
});

scenario("a tap turns the pair, and one pull drops only one pair", async (visitor) => {
  await visitor.open("#/chains?puzzle=30");
  const well = await visitor.button(/^Field:/).boundingBox();
  await visitor.tap({ x: well.x + 20, y: well.y + 100 });
  await swipe(visitor, [0, 2], [0, 4], [2, 4], [2, 6]);
  assert.equal((await keys(visitor)).get("moves"), "3l");
  await visitor.tap("Undo");
  assert.equal((await keys(visitor)).get("moves"), null);
});
