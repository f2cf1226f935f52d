import assert from "node:assert/strict";
import { GAMES } from "./games.js";
import { SIZES, countFrames, scenario, waitUntilStill } from "./support.js";

/** Notes the first frame drawn after each input: how many refreshes of the screen it took, and what it says. */
function watchAnswers() {
  let [refreshes, asked] = [0, null];
  const count = () => (refreshes++, requestAnimationFrame(count));
  requestAnimationFrame(count);
  for (const type of ["pointerup", "keydown"]) {
    const ask = () => {
      asked = refreshes;
      // The stopped clock moves as it would from one frame to the next.
      window.skipped += 17;
    };
    addEventListener(type, ask, true);
  }
  const clear = WebGLRenderingContext.prototype.clear;
  WebGLRenderingContext.prototype.clear = function (...given) {
    const waited = refreshes - asked;
    if (asked !== null) queueMicrotask(() => (window.answer = { waited, text: document.body.textContent }));
    asked = null;
    clear.apply(this, given);
  };
}

scenario("in each game input shows in the next frame, and a still screen draws none", { viewport: SIZES.small }, async (visitor) => {
  await visitor.stopClock();
  await countFrames(visitor);
  await visitor.page.addInitScript(watchAnswers);
  await visitor.open();
  for (const [name, { link, begin, act, shows, isRealTime }] of Object.entries(GAMES)) {
    await visitor.go(link);
    await begin?.(visitor);
    await act(visitor);
    const { waited, text } = await visitor.page.evaluate(() => window.answer);
    assert.ok(waited <= 1 && shows.test(text), `${name} answered after ${waited} refreshes`);

    if (isRealTime) await visitor.keys("Escape");
    await visitor.step(3, 5000);
    await waitUntilStill(visitor, 20);
  }
});
