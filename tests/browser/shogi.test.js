import assert from "node:assert/strict";
import { SIZES, assertTouchable, scenario } from "./support.js";

const TWO = "#/shogi?opponent=human";
const square = (name) => new RegExp(`^${name},`);
const moves = async (visitor) => decodeURIComponent(/moves=([^&]*)/.exec(await visitor.link())?.[1] ?? "");

async function play(visitor, ...line) {
  for (const move of line) await visitor.drag(square(move.slice(0, 2)), square(move.slice(2)));
}

scenario("two people play from the menu to a capture by touch, through a reload", async (visitor) => {
  await visitor.open();
  await visitor.tap(/^Animal Shogi/);
  await visitor.tap("Opponent: Two players");
  await visitor.tap("Play");
  await play(visitor, "b2b3");
  assert.match(await visitor.status(), /second player's lion is attacked/);
  await visitor.tap("a4, second player's giraffe");
  await visitor.tap("a3, empty");

  await visitor.reload();
  await visitor.drag("hand, first player's chick", "a2, empty");
  assert.ok((await visitor.names()).includes("a2, first player's chick"));
  await play(visitor, "a3a2", "b3b4");
  assert.equal(await moves(visitor), "b2b3,a4a3,C@a2,a3a2,b3b4+");
  assert.match(await visitor.status(), /First player wins! The second player's lion was captured/);
  assert.ok((await visitor.names()).includes("b4, first player's hen"));

  await visitor.button("New game").waitFor();
  await visitor.tap("Close");
  await visitor.tap("Rematch");
  assert.equal(await visitor.status(), "First player to move.");
});

scenario("an illegal release, a cancel, a lost focus and a rotation each change nothing", async (visitor) => {
  await visitor.open(TWO);
  const start = await visitor.names();
  const interruptions = [
    async () => (await visitor.moveTo(square("a3")), visitor.release()),
    async () => (await visitor.moveTo({ x: 2, y: 2 }), visitor.release()),
    () => visitor.touch("touchCancel"),
    async () => (await visitor.page.evaluate(() => dispatchEvent(new Event("blur"))), visitor.release()),
    async () => {
      await visitor.page.setViewportSize(SIZES.sideways);
      await visitor.frame();
      await visitor.moveTo(square("b3"));
      await visitor.release();
      await visitor.page.setViewportSize(SIZES.phone);
    },
  ];
  for (const interrupt of interruptions) {
    await visitor.press(square("b2"));
    await visitor.moveTo(square("b3"));
    await visitor.waitForStatus("The chick can go to b3.");
    await interrupt();
    await visitor.frame();
    assert.equal(await visitor.status(), "First player to move.");
    assert.deepEqual(await visitor.names(), start);
  }
});

scenario("a second finger is ignored during a drag", async (visitor) => {
  await visitor.open(TWO);
  const first = { ...(await visitor.point(square("b2"))), id: 1 };
  const second = { ...(await visitor.point(square("c1"))), id: 2 };
  await visitor.touch("touchStart", first);
  await visitor.touch("touchStart", first, second);
  Object.assign(second, await visitor.point(square("c2")));
  Object.assign(first, await visitor.point(square("b3")));
  await visitor.touch("touchMove", first, second);
  await visitor.touch("touchEnd", second);
  await visitor.release();
  assert.equal(await moves(visitor), "b2b3");
});

scenario("every ending says why", async (visitor) => {
  const shuffle = "c1c2,a4a3,c2c1,a3a4";
  const endings = [
    ["fen=l2/2L/3/3[] w", "c3c4", /First player wins! A try/],
    [`moves=${shuffle},c1c2,a4a3,c2c1`, "a3a4", /A draw. Repetition/],
    ["fen=3/l2/3/2L[] w&moves=c1c2,a3a2,c2c3", "a2a1", /Second player wins! A try/],
  ];
  for (const [keys, last, words] of endings) {
    await visitor.open(`${TWO}&${keys}`);
    await play(visitor, last);
    assert.match(await visitor.status(), words);
  }
  await visitor.open(`${TWO}&fen=GE1/LGE/CCl/3[] w`);
  assert.match(await visitor.status(), /Second player wins! The first player had no move left/);
  await visitor.open(TWO);
  for (const name of ["More", "Resign", "Resign"]) await visitor.tap(name);
  assert.match(await visitor.status(), /Second player wins! The first player resigned/);
});

scenario("following hints beats level 1 by touch", async (visitor) => {
  await visitor.open("#/shogi?opponent=1&fen=1l1/3/3/1L1[GGCCEE] w");
  while (!/win/.test(await visitor.status())) {
    await visitor.tap("Hint");
    await visitor.waitForStatus("Hint:");
    const hint = /Hint: (?:drop the (\w+) on|\w+ (\w\d) to) (\w\d)/.exec(await visitor.status());
    await visitor.drag(hint[1] ? `hand, first player's ${hint[1]}` : square(hint[2]), square(hint[3]));
    await visitor.waitForStatus(/Your|win/);
  }
  assert.match(await visitor.status(), /You win!/);
});

scenario("undo and leaving are safe while the computer thinks", async (visitor) => {
  const opening = "c1c2";
  await visitor.open(`#/shogi?opponent=5&side=second&moves=${opening}`);
  const [from, to, undo, menu] = await Promise.all([square("a4"), square("a3"), "Undo", "Menu"].map((name) => visitor.point(name)));
  await visitor.drag(from, to);
  await visitor.tap(undo);
  assert.equal(await moves(visitor), opening);
  await visitor.drag(from, to);
  await visitor.tap(menu);
  await visitor.tap(/^Continue Animal Shogi: Level 5/);
  await visitor.waitForStatus(/Your/);
  assert.equal((await moves(visitor)).split(",").length, 3);
});

scenario("undo, redo, the move list and a flip survive a reload", async (visitor) => {
  await visitor.open(`${TWO}&moves=c1c2,a4a3,b2b3`);
  await visitor.tap("Undo");
  await visitor.tap("More");
  await visitor.tap("Flip board");
  await visitor.reload();
  assert.equal(await moves(visitor), "c1c2,a4a3");
  assert.ok((await visitor.point(square("a1"))).y < (await visitor.point(square("a4"))).y);
  await visitor.tap("Redo");
  await visitor.tap("Moves");
  await visitor.tap("Back");
  await visitor.tap("Move 1. First player: giraffe c1 to c2.");
  assert.equal(await moves(visitor), "c1c2");
  await visitor.tap("Next");
  await visitor.tap("Next");
  assert.equal(await moves(visitor), "c1c2,a4a3,b2b3");
});

scenario("the mouse and the keyboard play too", { viewport: SIZES.desktop, hasTouch: false }, async (visitor) => {
  await visitor.open(TWO);
  await play(visitor, "b2b3");
  await visitor.keys("ArrowUp", "Enter", "ArrowDown", "Space");
  assert.equal(await moves(visitor), "b2b3,b4b3");
  await visitor.keys("Control+z");
  await visitor.button(square("c4")).focus();
  await visitor.keys("Enter", "Tab", "Tab", "Enter");
  assert.equal(await moves(visitor), "b2b3,c4b3");
});

scenario("a game, a puzzle and the editor are played by names and the status, with Tab and Enter", async (visitor) => {
  const focused = () => visitor.page.evaluate(() => (document.activeElement.matches("button") ? document.activeElement.textContent : ""));
  const choose = async (...names) => {
    for (const name of names) {
      for (let tabs = 0; !(await focused()).startsWith(name); tabs++) {
        assert.ok(tabs < 40, `Tab never reaches ${name}`);
        await visitor.keys("Tab");
      }
      await visitor.keys("Enter");
    }
  };
  await visitor.open("#/shogi");
  await choose("Opponent: Two players", "Play", "b2");
  await visitor.waitForStatus("The chick can go to b3.");
  await choose("b3", "a4", "a3", "hand, first player's chick", "a2", "a3", "a2");
  await visitor.waitForStatus("Second player: giraffe a3 to a2, taking the chick.");
  await choose("b3", "b4");
  await visitor.waitForStatus("First player wins!");

  await choose("More", "Puzzles", "Mixed", "a2", "b3");
  await visitor.waitForStatus("Second player: lion c4 to c3, taking the elephant. Your move: win in 1.");
  assert.equal(await visitor.page.getByText("First player: You").count(), 1);
  await choose("b2", "c3");
  await visitor.waitForStatus("Solved! The computer's lion was captured.");

  await visitor.open("#/shogi?edit=1l1/3/3/3[] w");
  await visitor.waitForStatus("The first player's lion is missing");
  await choose("box, lion", "b1", "box, chick", "a2", "Change the piece's owner", "Promote to a hen", "box, giraffe", "first player's hand");
  await choose("Play", "Play");
  assert.match(decodeURIComponent(await visitor.link()), /fen=1l1\/3\/\+c2\/1L1\[G\] w/);
});

scenario("a hand of six is sorted and fits every screen", async (visitor) => {
  await visitor.open(`${TWO}&fen=1l1/3/3/1L1[CEGCEG] w`);
  const held = (await visitor.names()).filter((name) => name.startsWith("hand")).map((name) => name.split(" ").pop());
  assert.deepEqual(held, ["giraffe", "giraffe", "elephant", "elephant", "chick", "chick"]);
  for (const size of Object.values(SIZES)) {
    await visitor.page.setViewportSize(size);
    await visitor.frame();
    await assertTouchable(visitor);
  }
});
