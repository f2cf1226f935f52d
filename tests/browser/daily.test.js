import assert from "node:assert/strict";
import { SIZES, assertTouchable, scenario } from "./support.js";

/** Sets the device's clock, which runs on from there. */
const setClock = (visitor, time) => visitor.page.clock.setSystemTime(new Date(time));

/** Places the pair in hand where the hint says. */
async function followHint(visitor) {
  await visitor.waitForStatus("In hand");
  await visitor.tap("Hint");
  for (;;) {
    const places = (await visitor.status()).matchAll(/in column (\d), \w+ ([^.]+)/g);
    const [[, column, side], [, wantedColumn, wantedSide]] = places;
    if (side !== wantedSide) await visitor.tap("Turn right");
    else if (column !== wantedColumn) await visitor.tap(column < wantedColumn ? "Right" : "Left");
    else return visitor.tap("Drop");
  }
}

const tokyo = { timezoneId: "Asia/Tokyo", viewport: SIZES.small, reducedMotion: "reduce", permissions: ["clipboard-read", "clipboard-write"] };

scenario("a challenge begun before midnight counts for its day, and the streak survives a clock set back", tokyo, async (visitor) => {
  await setClock(visitor, "2027-03-01T23:00+09:00");
  await visitor.open("#/shogi?opponent=human&moves=c1c2");
  await visitor.tap("Menu");
  await visitor.waitForStatus("Choose a game.");
  await assertTouchable(visitor);
  await visitor.tap(/^Daily challenge: 0 of 4 done$/);
  await visitor.waitForStatus("1 March");
  await assertTouchable(visitor);
  await visitor.tap(/^Chains/);
  const first = await visitor.link();
  await followHint(visitor);
  await visitor.page.goBack();
  await visitor.tap(/^Chains: Carry on/);

  await setClock(visitor, "2027-03-02T00:10+09:00");
  await visitor.reload();
  await followHint(visitor);
  await visitor.tap("Daily challenge");
  await visitor.waitForStatus(/^2 March: 0 of 4 done, 1-day streak/);
  await visitor.tap(/^Chains/);
  assert.notEqual(await visitor.link(), first);
  await followHint(visitor);
  await followHint(visitor);
  await visitor.tap("Daily challenge");
  await visitor.button("Chains: 1 of 3 stars").waitFor();

  await visitor.tap("Share result");
  const result = await visitor.page.getByRole("textbox", { name: "Result" }).inputValue();
  assert.match(result, /^Goraku, 2 March: Chains ★☆☆, 2-day streak\. http:\S+#\/daily$/);
  await visitor.tap("Copy");
  await visitor.waitForStatus("Copied");
  assert.equal(await visitor.page.evaluate(() => navigator.clipboard.readText()), result);

  await setClock(visitor, "2027-03-01T12:00+09:00");
  await visitor.tap("Close");
  await visitor.waitForStatus(/^1 March: 1 of 4 done, 2-day streak/);
  // Left alone, the page turns over by itself.
  await setClock(visitor, "2027-03-03T23:59:58+09:00");
  await visitor.keys("Tab");
  await visitor.waitForStatus(/^4 March: 0 of 4 done\.$/);
});

const honolulu = { timezoneId: "Pacific/Honolulu", reducedMotion: "reduce" };

scenario("the date alone makes the deal, and clearing it earns its stars", honolulu, async (visitor) => {
  await setClock(visitor, "2027-03-02T22:00-10:00");
  await visitor.open("#/daily");
  await visitor.waitForStatus("2 March");
  await visitor.tap(/^Concentration/);
  assert.equal(await visitor.link(), "#/concentration?v=1&seed=1734663257&cards=36");
  await setClock(visitor, "2027-03-03T01:00-10:00");
  await visitor.page.goBack();
  await visitor.waitForStatus("3 March");
  await visitor.tap(/^Concentration/);

  // Every card is looked at, and then the pairs are taken.
  const flip = async (number) => {
    await visitor.button(new RegExp(`^card ${number},`)).dispatchEvent("click");
    await visitor.frame();
    return (await visitor.button(new RegExp(`^card ${number},`)).textContent()).split(", ")[1].split(" of ")[0];
  };
  const kinds = [];
  for (let number = 1; number <= 24; number++) kinds.push({ number, kind: await flip(number) });
  const left = kinds.filter((card, index) => kinds[index | 1].kind !== "matched");
  await visitor.tap(/^card 24,/);
  for (const { number } of left.sort((a, b) => a.kind.localeCompare(b.kind))) await flip(number);
  const won = await visitor.link();
  await visitor.tap("Daily challenge");
  await visitor.button("Concentration: 2 of 3 stars").waitFor();
  await visitor.tap("Records");
  await visitor.page.getByText("Longest streak: 1").waitFor({ state: "attached" });

  // Somebody who is sent the finished game has yet to win it.
  await visitor.page.evaluate(() => localStorage.clear());
  await visitor.open(won);
  await visitor.reload();
  await visitor.tap("Daily challenge");
  await visitor.waitForStatus(/^3 March: 0 of/);

  // So has somebody who is sent all but its last flip, even after a reload.
  const [, nearly, last] = /^(.*),(\d+)$/.exec(won);
  await visitor.go(nearly);
  await visitor.go("#/daily");
  await visitor.tap(/^Concentration/);
  assert.doesNotMatch(await visitor.link(), /moves=/);
  await visitor.go(nearly);
  await visitor.reload();
  await flip(last);
  await visitor.tap("Daily challenge");
  await visitor.waitForStatus(/^3 March: 0 of/);
});
