import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { SIZES, scenario } from "./support.js";

const square = (name) => new RegExp(`^${name},`);
const custom = (...lines) => `#/tactics?map=${encodeURIComponent(lines.join("\n"))}`;
const moves = async (visitor) => decodeURIComponent(/moves=([^&]*)/.exec(await visitor.link())?.[1] ?? "");
const nameOf = (visitor, name) => visitor.button(square(name)).textContent();

const POND = custom(
  "goal rout 3",
  "par 1",
  "~.....",
  "~..sr.",
  "~.....",
  "~.....",
  "soldier d1",
  "archer e4",
  "raider b2 right",
  "slinger b4 right",
);

async function taps(visitor, squares) {
  for (const name of squares.split(" ")) await visitor.tap(square(name));
}

async function followHints(visitor) {
  while (!/^Victory/.test(await visitor.status())) {
    await visitor.tap("Hint");
    await visitor.waitForStatus(/Hint: /);
    const [, stand, target] = / to (\w\d), (?:aims at (\w\d))?/.exec(await visitor.status()) ?? [];
    await visitor.tap(stand ? square(target ?? stand) : "End turn");
    await visitor.waitForStatus(/^(Turn|Victory)/);
  }
}

scenario("a battle is previewed, undone, reloaded and won by touch", async (visitor) => {
  await visitor.open(POND);
  assert.equal(await nameOf(visitor, "e4"), "e4, archer, health 2 of 2, grass, danger");
  await visitor.page.getByText("If you end now: Archer takes 1.").waitFor({ state: "attached" });

  await taps(visitor, "d1");
  assert.equal(await nameOf(visitor, "d2"), "d2, sand, 2 steps left");
  assert.equal(await nameOf(visitor, "e2"), "e2, rock, 0 steps left");
  await taps(visitor, "c2 b2");
  assert.match(await visitor.status(), /Tap again to confirm.*Raider 1 goes into the water/);
  await visitor.page.getByText("After this: Archer takes 1.").waitFor({ state: "attached" });
  assert.equal(await moves(visitor), "");
  await taps(visitor, "b2");
  assert.equal(await moves(visitor), "1-c2,1xb2");

  await visitor.tap("Undo");
  assert.match(await nameOf(visitor, "b2"), /raider 1, health 3 of 3/);
  await visitor.reload();
  assert.equal(await moves(visitor), "1-c2");
  await visitor.tap("Undo");
  await visitor.drag(square("d1"), square("c2"));
  await taps(visitor, "b2 b2");

  await visitor.tap("End turn");
  await visitor.waitForStatus("Still able to move or strike: archer.");
  await visitor.tap("Not yet");
  await taps(visitor, "e4 b4 b4");
  await visitor.waitForStatus("Victory! The enemy is routed.");
  await visitor.page.getByText("By turn 1: earned").waitFor({ state: "attached" });
  await visitor.tap("Retry");
  assert.equal(await moves(visitor), "");
});

scenario("the keyboard plays a turn that cannot be undone, and then loses", { viewport: SIZES.sideways }, async (visitor) => {
  await visitor.open(POND);
  await visitor.keys("n", "ArrowRight", "ArrowRight", "Enter", "Enter");
  assert.equal(await moves(visitor), "1-e1");
  await visitor.keys("d");
  assert.match(await nameOf(visitor, "c1"), /in enemy reach/);
  await visitor.keys("e", "Enter");
  await visitor.waitForStatus(/Turn 2 of 3\. Archer takes 1\./);
  await visitor.keys("z");
  assert.match(await moves(visitor), /^1-e1,end\/[^,]+$/);

  for (let turn = 2; turn <= 3; turn++) {
    await visitor.keys("e");
    await visitor.tap("End anyway");
    await visitor.waitForStatus(turn === 2 ? /^Turn 3/ : /^Defeat\./);
  }
});

scenario("a battle is won by keyboard from names and the status alone", { viewport: SIZES.small, hasTouch: false }, async (visitor) => {
  const focused = () => visitor.page.evaluate(() => document.activeElement.textContent);
  const find = async (pattern) => (await visitor.names()).find((name) => pattern.test(name));
  /** Arrows to the square of this name, and presses it. */
  async function press(name) {
    for (let here; (here = await focused()) !== name; ) {
      const [across, down] = [0, 1].map((place) => name.charCodeAt(place) - here.charCodeAt(place));
      await visitor.keys(across ? (across < 0 ? "ArrowLeft" : "ArrowRight") : down < 0 ? "ArrowUp" : "ArrowDown");
      assert.notEqual(await focused(), here);
    }
    await visitor.keys("Enter");
  }

  await visitor.open(POND);
  await visitor.page.getByText("Defeat every enemy in 3 turns.").waitFor({ state: "attached" });
  await visitor.keys("ArrowDown");
  for (const [ours, enemy] of [
    [/soldier/, /^\w\d, raider/],
    [/archer/, /^\w\d, slinger/],
  ]) {
    // Each has water behind it, so it is struck along its row.
    const row = (await find(enemy))[1];
    assert.match(await nameOf(visitor, `a${row}`), /water/);
    await press(await find(ours));
    if ((await find(ours))[1] !== row) await press(await find(new RegExp(`^c${row},.*left`)));
    assert.match(await find(enemy), /target/);
    await press(await find(enemy));
    assert.match(await visitor.status(), /Tap again to confirm.*goes into the water/);
    await visitor.keys("Enter");
  }
  await visitor.waitForStatus("Victory!");
});

scenario("hints win the first battle from the menu, and its medals join another tab's", async (visitor) => {
  await visitor.open();
  await visitor.tap(/^Tactics/);
  await visitor.tap(/^Play: 1\./);
  await visitor.page.evaluate(() => localStorage.setItem("goraku.tactics.medals", '{"version":1,"data":["3:won"]}'));
  await followHints(visitor);
  assert.doesNotMatch(await visitor.status(), /No medals/);
  await visitor.tap("Next");
  assert.match(await visitor.link(), /level=2/);
  await visitor.tap("Battles");
  await visitor.reload();
  const names = await visitor.names();
  assert.ok(names.some((name) => /^Battle 1, .*, Won, Nobody lost, Par$/.test(name)));
  assert.ok(names.some((name) => /^Battle 3, .*, Won$/.test(name)));
  assert.ok(names.some((name) => name.startsWith("Play: 2.")));
});

scenario("somebody's win earns no medals, even with its last blow struck again", async (visitor) => {
  const [win] = readFileSync(new URL("../data/tactics/par.txt", import.meta.url), "utf8").split("\n");
  await visitor.open(`#/tactics?level=1&moves=${win}`);
  await visitor.waitForStatus(/^Victory.*No medals are saved/);
  await visitor.keys("z");
  await visitor.waitForStatus(/^Turn/);
  await visitor.reload();
  await followHints(visitor);
  assert.match(await visitor.status(), /No medals are saved/);
  assert.equal(await visitor.page.evaluate(() => localStorage.getItem("goraku.tactics.medals")), null);
});

scenario("a hint to end the turn does not hide that it loses", async (visitor) => {
  await visitor.open(`${custom("goal rout 1", "..#.", "soldier a1", "raider d1")}&moves=1-b1`);
  await visitor.tap("Hint");
  await visitor.waitForStatus(/Hint|hint|win/);
  await visitor.tap("End turn");
  await visitor.waitForStatus("This loses the battle.");
});

scenario("a skirmish is made from its seed and then travels whole in its link", async (visitor) => {
  await visitor.open("#/tactics?seed=7&difficulty=easy");
  await visitor.waitForStatus("Skirmish 7 (Easy)");
  assert.match(await visitor.link(), /seed=7.*map=/);
});

scenario("a map of 64 by 64 pans and zooms, and names only what shows", async (visitor) => {
  await visitor.open(custom("goal rout", ...Array(64).fill(".".repeat(64)), "soldier a1", "raider bl64"));
  const squares = async () => (await visitor.names()).filter((name) => name.includes("grass"));
  const first = await squares();
  assert.ok(first.length < 200 && first[0].startsWith("a1, soldier"));
  await visitor.drag(square("h8"), square("e4"));
  assert.match((await squares())[0], /^d5,|^c4,|^c5,|^d4,/);

  const [one, two] = [{ ...(await visitor.point(square("g9"))), id: 1 }, { ...(await visitor.point(square("i9"))), id: 2 }];
  await visitor.touch("touchStart", one, two);
  await visitor.touch("touchMove", one, { ...two, x: two.x + 80 });
  await visitor.release();
  const near = (await squares()).length;
  assert.ok(near < first.length / 2);
  await visitor.tap("Zoom out");
  assert.ok((await squares()).length > near);
  assert.equal(await moves(visitor), "");
});
