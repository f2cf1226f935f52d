// The music on a real audio clock. Which tune plays, and how loud, is in tests/scenes/sound.rs.

import assert from "node:assert/strict";
import { SIZES, countFrames, scenario, waitUntilStill } from "./support.js";

scenario("music waits for a gesture, needs no frames, and waits while the page is hidden", { viewport: SIZES.small }, async (visitor) => {
  const { page } = visitor;
  await countFrames(visitor);
  await page.addInitScript(() => {
    Object.assign(window, { contexts: [], notes: [] });
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        window.contexts.push(this);
      }
    };
    const start = AudioBufferSourceNode.prototype.start;
    AudioBufferSourceNode.prototype.start = function (...given) {
      if (given.length > 0) window.notes.push({ time: given[0], sound: `${this.buffer.length} ${this.playbackRate.value}` });
      start.apply(this, given);
    };
  });
  const notes = () => page.evaluate(() => window.notes);
  await visitor.open();
  await waitUntilStill(visitor);
  assert.equal(await page.evaluate(() => window.contexts.length), 0);

  await visitor.tap("Settings");
  await page.waitForFunction(() => window.notes.length > 0);
  await waitUntilStill(visitor);
  const [drawn, clock] = await page.evaluate(() => [window.drawn, window.contexts[0].currentTime]);
  // More than was scheduled then, and still well ahead of the clock.
  await page.waitForFunction((clock) => window.notes.at(-1).time > Math.max(clock + 6, window.contexts[0].currentTime + 3), clock);
  assert.equal(await page.evaluate(() => window.drawn), drawn);

  await visitor.setHidden(true);
  await page.waitForFunction(() => window.contexts[0].state === "suspended");
  const [before, hiddenAt] = [await notes(), await page.evaluate(() => window.contexts[0].currentTime)];
  await visitor.tap("Volume");
  await waitUntilStill(visitor);
  assert.deepEqual([await notes(), await page.evaluate(() => window.contexts[0].state)], [before, "suspended"]);

  await visitor.setHidden(false);
  await page.waitForFunction((count) => window.notes.length > count, before.length);
  const sounds = (list) => list.map(({ sound }) => sound).join();
  const resumed = sounds((await notes()).slice(before.length, before.length + 12));
  assert.ok(sounds(before.filter(({ time }) => time > hiddenAt - 1)).includes(resumed), "it goes on from where it was");
});
