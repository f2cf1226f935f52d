import assert from "node:assert/strict";
import { SIZES, assertTouchable, scenario } from "./support.js";

/** Its first two cards differ. */
const DEAL = "#/concentration?seed=7&cards=52";
const card = (number) => new RegExp(`^card ${number},`);

/** What each card's name says, in deal order. */
async function cards(visitor) {
  return (await visitor.names()).flatMap((name) => /^card \d+, (.*)/.exec(name)?.[1] ?? []);
}

/** The numbers of the cards that are face up and in play. */
async function showing(visitor) {
  return (await cards(visitor)).flatMap((state, index) => (["face down", "matched"].includes(state) ? [] : index + 1));
}

function boxes(visitor) {
  return visitor.page
    .getByRole("button", { name: /^card / })
    .evaluateAll((buttons) => buttons.map((button) => button.getBoundingClientRect().toJSON()));
}

const seconds = async (visitor) => Number((await visitor.page.getByText(/^Seconds: /).first().textContent()).slice(9));
const waitForClock = (visitor) => visitor.page.getByText(/^Seconds: [1-9]/).waitFor({ state: "attached" });

/** Tabs to a card and presses Enter. */
async function flipByKeys(visitor, number) {
  for (let presses = 0; presses < 40; presses++) {
    const focused = await visitor.page.evaluate(() => Number(/^card (\d+),/.exec(document.activeElement.textContent)?.[1] ?? 0));
    if (focused === number) return visitor.keys("Enter");
    await visitor.page.keyboard.press(focused > number ? "Shift+Tab" : "Tab");
  }
  assert.fail(`Tab never reaches card ${number}`);
}

/** Plays to the end with perfect memory of what the status has said, and returns each card's rank or picture as told. */
async function playOut(visitor, flip) {
  const told = new Map();
  const listen = async () => {
    const status = await visitor.status();
    for (const [, number, face] of status.matchAll(/Card (\d+) is the (\w+)/g)) told.set(Number(number), face);
    return status;
  };
  for (let status; !(status = await listen()).includes("Clear!"); ) {
    if (status.includes("to play")) {
      await visitor.skip(400);
      continue;
    }
    const inPlay = (await cards(visitor)).flatMap((state, index) => (state === "matched" ? [] : index + 1));
    const mate = (first) => inPlay.find((other) => other !== first && told.has(other) && told.get(other) === told.get(first));
    const unseen = () => inPlay.find((number) => !told.has(number));
    const first = inPlay.find(mate) ?? unseen();
    // A card of a miss that still shows is turned back first.
    if ((await showing(visitor)).includes(first)) await flip(first);
    await flip(first);
    await listen();
    await flip(mate(first) ?? unseen());
  }
  return told;
}

const best = (visitor) => visitor.page.getByText(/best/i).first().textContent();

scenario("a game is played from the menu to Clear! by touch, and sets a best", async (visitor) => {
  await visitor.open();
  await visitor.tap(/^Concentration/);
  await visitor.tap("Cards: 12");
  await visitor.tap("Play");
  await playOut(visitor, (number) => visitor.tap(card(number)));
  assert.deepEqual(await cards(visitor), Array(12).fill("matched"));
  const [link, result] = [await visitor.link(), await best(visitor)];
  assert.match(result, /^New best! \d+ turns/);

  await visitor.reload();
  assert.equal(await best(visitor), result);
  await visitor.tap("Share deal");
  assert.match(await visitor.page.getByRole("textbox").inputValue(), /seed=\d+&cards=12$/);
  await visitor.tap("Close");
  await visitor.tap("Play again");
  assert.deepEqual(await cards(visitor), Array(12).fill("face down"));
  assert.ok(!link.startsWith(await visitor.link()));

  // The same game from a link, all but its last flip, is somebody else's.
  await visitor.page.evaluate(() => localStorage.clear());
  const [, most, last] = /(.*),(\d+)$/.exec(link);
  await visitor.open(most);
  await visitor.tap(card(last));
  assert.equal(await best(visitor), "Moves from a link set no bests.");
});

scenario("a miss stays until the next tap, and a tap outside the grid turns nothing up", async (visitor) => {
  await visitor.open(DEAL);
  await assertTouchable(visitor);
  const [first] = await boxes(visitor);
  const outside = { x: 195, y: first.top - 8 };
  for (const [where, expected] of [
    [outside, []],
    [card(1), [1]],
    [card(1), [1]],
    [outside, [1]],
    [card(2), [1, 2]],
    [card(2), []],
    [card(1), [1]],
    [card(2), [1, 2]],
    [outside, []],
    [card(1), [1]],
    [card(2), [1, 2]],
    [card(3), [3]],
  ]) {
    await visitor.tap(where);
    assert.deepEqual(await showing(visitor), expected);
  }
  assert.match(await visitor.status(), /52 cards left, 3 turns/);
});

scenario("three fingers at once show two cards", async (visitor) => {
  await visitor.open(DEAL);
  const fingers = [];
  for (const id of [1, 2, 3]) fingers.push({ id, ...(await visitor.point(card(id))) });
  await visitor.touch("touchStart", ...fingers);
  for (const finger of fingers) await visitor.touch("touchEnd", finger);
  await visitor.frame();
  assert.deepEqual(await showing(visitor), [1, 2]);
  assert.match(await visitor.status(), /^Card 1 is the queen of spades\. Card 2 is the \w+ of \w+\. No match\./);
});

scenario("the clock and the grid survive a reload, and the grid turns with the device", async (visitor) => {
  await visitor.open(DEAL);
  await visitor.tap(card(1));
  await waitForClock(visitor);
  await visitor.tap(card(2));
  const [upright, before] = [await boxes(visitor), await cards(visitor)];
  await visitor.page.setViewportSize(SIZES.sideways);
  await visitor.reload();
  assert.ok((await seconds(visitor)) >= 1);
  assert.deepEqual(await cards(visitor), before);
  await assertTouchable(visitor);
  const sideways = await boxes(visitor);
  const way = (from, to) => Math.sign(Math.round(to - from)) + 0;
  upright.forEach((box, index) => {
    assert.equal(way(sideways[0].x, sideways[index].x), way(upright[0].y, box.y));
    assert.equal(way(sideways[index].y, sideways[0].y), way(upright[0].x, box.x));
  });
});

scenario("the clock waits for the first flip and stops while the page is hidden", async (visitor) => {
  const skipAnHour = () => visitor.skip(3_600_000);
  await visitor.open(DEAL);
  await skipAnHour();
  await visitor.tap(card(1));
  await visitor.setHidden(true);
  await skipAnHour();
  await visitor.setHidden(false);
  await waitForClock(visitor);
  assert.ok((await seconds(visitor)) < 3600);
  await skipAnHour();
  await visitor.tap(card(2));
  assert.ok((await seconds(visitor)) >= 3600);
});

scenario("keys and the status are enough to finish, alone and against a computer whose cards are told", { hasTouch: false }, async (visitor) => {
  await visitor.stopClock();
  for (const [players, verdict] of [
    ["human", /^Clear! \d+ turns/],
    ["cpu4,human", /^Clear! (You win|Level 4 wins|It's a tie)!/],
  ]) {
    await visitor.open(`#/concentration?deck=pictures&cards=12&players=${players}`);
    const told = await playOut(visitor, (number) => flipByKeys(visitor, number));
    assert.match(await visitor.status(), verdict);
    const flips = /seed=\d+.*moves=(.*)/.exec(await visitor.link())[1].split(",").map(Number);
    // The last flip is answered by the verdict.
    for (const number of flips.slice(0, -1)) assert.ok(told.has(number), `card ${number} of ${flips} was never told`);
  }
});

scenario("sideways it is four rows of thirteen, played by keyboard", { viewport: SIZES.sideways }, async (visitor) => {
  await visitor.open(DEAL);
  await assertTouchable(visitor);
  assert.equal(new Set((await boxes(visitor)).map((box) => box.y)).size, 4);
  await visitor.keys("ArrowDown", "Enter", "ArrowDown", "Enter");
  assert.match(await visitor.link(), /moves=1,14$/);
});

scenario("a bad card count gets a message", async (visitor) => {
  await visitor.open("#/concentration?cards=13");
  assert.match(await visitor.status(), /must be 12, 16, 24, 36 or 52, not “13”/);
});
