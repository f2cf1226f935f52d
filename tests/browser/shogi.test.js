// Real touches on Animal Shogi's board. The rest of play is tested in tests/scenes/shogi.

import assert from "node:assert/strict";
import { SIZES, scenario } from "./support.js";

const TWO = "#/shogi?opponent=human";
const square = (name) => new RegExp(`^${name},`);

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
  assert.match(await visitor.status(), /^First player: chick b2 to b3/);
  assert.ok((await visitor.names()).includes("c1, first player's giraffe"));
});
