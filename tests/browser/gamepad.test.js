import assert from "node:assert/strict";
import { SIZES, TIME_TO_SEE_MS, countFrames, scenario, waitUntilStill } from "./support.js";

const SMALL = { viewport: { width: 568, height: 320 }, hasTouch: false, reducedMotion: "reduce" };
const BUTTONS = { A: 0, B: 1, X: 2, LB: 4, RB: 5, Start: 9, Up: 12, Down: 13, Left: 14, Right: 15 };

/** Opens a link in a browser whose pads are `window.pads`, and which counts how often they are read. */
async function open(visitor, link) {
  await visitor.page.addInitScript(() => {
    Object.assign(window, { pads: [null, null], polls: 0 });
    navigator.getGamepads = () => (window.polls++, structuredClone(window.pads));
  });
  await countFrames(visitor);
  await visitor.open(link);
}

async function plug(visitor, index, mapping = "standard") {
  const pad = { index, mapping, connected: true, axes: [0.1, -0.1, 0, 0], buttons: Array.from({ length: 17 }, () => ({ pressed: false })) };
  const set = (changes) => visitor.page.evaluate(([at, to]) => void (window.pads[at] = to), [index, changes && { ...pad, ...changes }]);
  await set({});
  await visitor.page.evaluate(() => dispatchEvent(new Event("gamepadconnected")));
  await visitor.frame();
  const change = (changes) => set(changes).then(() => visitor.frame());
  const hold = (name) => change({ buttons: pad.buttons.with(BUTTONS[name], { pressed: true }) });
  return {
    hold,
    tilt: (x, y) => change({ axes: [x, y] }),
    unplug: () => change(null),
    /** Each press lasts one frame, so that a slow machine does not make it repeat. */
    async press(...names) {
      for (const name of names) {
        await visitor.page.evaluate(
          async ([at, number]) => {
            for (const pressed of [true, false]) {
              window.pads[at].buttons[number].pressed = pressed;
              await new Promise(requestAnimationFrame);
            }
          },
          [index, BUTTONS[name]],
        );
        await visitor.frame();
      }
    },
  };
}

const focused = (visitor) => visitor.page.evaluate(() => document.activeElement.textContent);

/** How often the pads are read in ten refreshes of the screen. */
async function polls(visitor) {
  const count = () => visitor.page.evaluate(() => window.polls);
  const before = await count();
  for (let pair = 0; pair < 5; pair++) await visitor.frame();
  return (await count()) - before;
}

scenario("a pad gets from the menu to a shogi move, and is read only while it is there", { ...SMALL, viewport: SIZES.small }, async (visitor) => {
  await open(visitor, "");
  assert.equal(await polls(visitor), 0);
  const pad = await plug(visitor, 1);
  await waitUntilStill(visitor);
  assert.ok((await polls(visitor)) >= 10);

  await pad.press("Down", "A");
  assert.equal(await focused(visitor), "c1, first player's lion");
  await visitor.page.waitForTimeout(TIME_TO_SEE_MS);
  await pad.press("RB");
  assert.equal(await focused(visitor), "Ladder");
  await pad.press("LB", "Up", "Left", "Left");
  assert.equal(await focused(visitor), "a2, first player's chick");
  await pad.press("A", "Up", "X");
  await visitor.waitForStatus(/Well done|Board 2/);
  await visitor.tap("How to play");
  await pad.press("B");
  assert.ok(!(await visitor.names()).includes("Next"));

  await pad.unplug();
  assert.equal(await polls(visitor), 0);
});

scenario("a pad of unknown layout plays by its stick and first buttons alone", SMALL, async (visitor) => {
  await open(visitor, "");
  const pad = await plug(visitor, 0, "");
  await pad.press("Down", "RB", "A");
  assert.equal(await visitor.status(), "Choose a game.");
  await pad.tilt(0, 1);
  await pad.tilt(0, 0);
  await pad.press("A");
  assert.notEqual(await visitor.status(), "Choose a game.");
});

scenario("two pads have a well each in Chains, and Start or a flat battery pauses", SMALL, async (visitor) => {
  await visitor.stopClock();
  await open(visitor, "#/chains?seed=775&players=2");
  const pads = [await plug(visitor, 0), await plug(visitor, 1)];
  await visitor.runUntil(/Pair 1/);
  await pads[0].press("Left");
  await pads[1].press("Right");
  await visitor.skip(100);
  await pads[0].press("B");
  await pads[1].press("A");
  await visitor.skip(100);
  await pads[0].hold("Down");
  await pads[1].tilt(0.2, 1);
  await visitor.runUntil(/Pair 2/);
  await pads[0].tilt(0, 0);
  await pads[1].tilt(0, 0);

  await pads[1].press("Start");
  assert.match(await visitor.status(), /^Paused/);
  // h is column 2 with the partner on the left, and N is the second player's column 4 with it on the right.
  assert.match(await visitor.address(), /moves=(?=.*\dh)(?=.*\dN)/);
  await pads[0].press("B");
  assert.doesNotMatch(await visitor.status(), /^Paused/);
  await pads[1].unplug();
  assert.match(await visitor.status(), /^Paused/);
});

// A match's snapshot is binary, so what a tilt, A and B do to the match is in tests/scenes/soccer/gamepad.rs.
scenario("in Soccer a stick takes a side, and its tilt reaches the program by degrees", SMALL, async (visitor) => {
  await visitor.stopClock();
  await visitor.page.addInitScript(() => {
    const { encode } = TextEncoder.prototype;
    window.tilts = [];
    // The page hands events to the program as JSON.
    TextEncoder.prototype.encode = function (text) {
      if (text.includes('{"stick":')) window.tilts.push(...JSON.parse(text).flatMap((event) => event.stick?.x ?? []));
      return encode.call(this, text);
    };
  });
  await open(visitor, "#/soccer?seed=0&home=foxes&away=whales");
  const pad = await plug(visitor, 0);
  await pad.tilt(-0.5, 0);
  await visitor.step(3, 200);
  assert.match(await visitor.status(), /You are playing for Ember Foxes/);
  for (const tilt of [-0.505, -1, -0.1]) await pad.tilt(tilt, 0);
  assert.deepEqual(await visitor.page.evaluate(() => window.tilts), [-0.5, -1, 0]);
  await pad.press("B");
  assert.doesNotMatch(await visitor.status(), /^Paused/);
  await pad.press("Start");
  assert.match(await visitor.status(), /^Paused/);
});
