import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { SIZES, launch } from "../../scripts/lib/browser.js";

export { SIZES, TIME_TO_SEE_MS, Visitor } from "../../scripts/lib/browser.js";

let site;
before(async () => (site = await launch()));
after(() => site.close());

/**
 * A test with a visitor of its own, which also fails on any console warning or error. Software GL is most of a
 * test's cost, so no pixels are drawn here: the hosting and Firefox tests draw every game.
 */
export function scenario(name, options, play) {
  if (!play) return scenario(name, {}, options);
  test(name, async () => {
    const visitor = await site.visitor(options);
    try {
      await visitor.stopPainting();
      await play(visitor);
      assert.deepEqual(visitor.problems, []);
    } finally {
      await visitor.page.context().close();
    }
  });
}

/** Every button is on screen and finger-sized. */
export async function assertTouchable(visitor, selector = "#outline button") {
  const { width, height } = visitor.page.viewportSize();
  const boxes = await visitor.page
    .locator(selector)
    .evaluateAll((buttons) => buttons.map((button) => [button.textContent, button.getBoundingClientRect().toJSON()]));
  assert.ok(boxes.length > 0);
  for (const [name, box] of boxes) {
    assert.ok(box.width > 43.5 && box.height > 43.5, `${name} is ${box.width} by ${box.height}`);
    assert.ok(box.left > -0.5 && box.top > -0.5 && box.right < width + 0.5 && box.bottom < height + 0.5, `${name} is off screen`);
  }
}

/** Has the next page count the frames that it draws, as `window.drawn`.  */
export function countFrames(visitor) {
  return visitor.page.addInitScript(() => {
    const clear = WebGLRenderingContext.prototype.clear;
    window.drawn = 0;
    WebGLRenderingContext.prototype.clear = function (...given) {
      window.drawn++;
      clear.apply(this, given);
    };
  });
}

/** Waits until the screen has refreshed this many times in a row with no frame drawn. It needs `countFrames`. */
export async function waitUntilStill(visitor, refreshes = 40) {
  const seen = await visitor.page.evaluateHandle(() => ({ drawn: 0, still: 0 }));
  await visitor.page.waitForFunction(
    ([seen, refreshes]) => {
      Object.assign(seen, { still: seen.drawn === window.drawn ? seen.still + 1 : 0, drawn: window.drawn });
      return seen.drawn > 0 && seen.still > refreshes;
    },
    [seen, refreshes],
  );
}

/** A scenario on a small screen where nothing moves, as the clock is stopped. */
export function stillScenario(name, play, options = {}) {
  scenario(name, { viewport: SIZES.small, reducedMotion: "reduce", ...options }, async (visitor) => {
    await visitor.stopClock();
    await play(visitor);
  });
}

/** Uses up the browser's real quota of storage, to the last character. */
export function fillStorage(visitor) {
  return visitor.page.evaluate(() => {
    let ballast = "";
    for (let size = 1 << 23; size > 0; size >>= 1) {
      try {
        localStorage.setItem("ballast", ballast + "x".repeat(size));
        ballast += "x".repeat(size);
      } catch {
        // That was too much, and half of it is tried next.
      }
    }
  });
}

export const freeStorage = (visitor) => visitor.page.evaluate(() => localStorage.removeItem("ballast"));
