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

/** Plays one turn, knowing only what names have revealed. `seen` maps a card's number to its rank or picture. */
async function playTurn(visitor, seen) {
  const flip = async (number) => {
    await visitor.tap(card(number));
    const state = (await cards(visitor))[number - 1];
    if (state !== "matched") seen.set(number, state.split(" of ")[0]);
  };
  if ((await showing(visitor)).length === 2) await visitor.tap(card((await showing(visitor))[0]));
  const hidden = (await cards(visitor)).flatMap((state, index) => (state === "face down" ? index + 1 : []));
  const mate = (first) => hidden.find((other) => other !== first && seen.has(other) && seen.get(other) === seen.get(first));
  const unseen = () => hidden.find((number) => !seen.has(number));
  const first = hidden.find(mate) ?? unseen();
  await flip(first);
  await flip(mate(first) ?? unseen());
}

async function playOut(visitor) {
  const seen = new Map();
  for (;;) {
    const status = await visitor.status();
    if (status.includes("Clear!")) return;
    if (status.includes("to play")) await visitor.waitForStatus(/Your turn|Clear!/);
    else await playTurn(visitor, seen);
  }
}

const best = (visitor) => visitor.page.getByText(/best/i).first().textContent();

scenario("a game is played from the menu to Clear! by touch, and sets a best", async (visitor) => {
  await visitor.open();
  await visitor.tap(/^Concentration/);
  await visitor.tap("Cards: 12");
  await visitor.tap("Play");
  await playOut(visitor);
  assert.deepEqual(await cards(visitor), Array(12).fill("matched"));
  const [link, result] = [await visitor.link(), await best(visitor)];
  assert.match(result, /^New best! \d+ turns/);

  await visitor.reload();
  assert.equal(await best(visitor), result);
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

scenario("a game against the computer is played to its end", async (visitor) => {
  await visitor.open("#/concentration?deck=pictures&cards=12&players=cpu4,human");
  assert.match(await visitor.link(), /seed=\d+/);
  await playOut(visitor);
  assert.match(await visitor.status(), /^Clear! (You win|Level 4 wins|It's a tie)!/);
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
