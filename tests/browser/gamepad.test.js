import assert from "node:assert/strict";
import { SIZES, countFrames, scenario, waitUntilStill } from "./support.js";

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

async function plug(visitor, index) {
  const pad = { index, connected: true, axes: [0.1, -0.1, 0, 0], buttons: Array.from({ length: 17 }, () => ({ pressed: false })) };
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
  assert.equal(await focused(visitor), "Play");
  await pad.press("A", "RB");
  assert.equal(await focused(visitor), "c1, first player's giraffe");
  await pad.press("A", "Up", "X");
  assert.match(await visitor.link(), /moves=c1c2/);
  await visitor.tap("How to play");
  await pad.press("B");
  assert.ok(!(await visitor.names()).includes("Next"));

  await pad.unplug();
  assert.equal(await polls(visitor), 0);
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
  while (!/moves=.*,/.test(await visitor.link())) await visitor.skip(250);
  // h is column 2 with the partner on the left, and N is the second player's column 4 with it on the right.
  assert.match(await visitor.link(), /moves=(?=.*\dh)(?=.*\dN)/);
  await pads[0].tilt(0, 0);
  await pads[1].tilt(0, 0);

  await pads[1].press("Start");
  assert.match(await visitor.status(), /^Paused/);
  await pads[0].press("B");
  assert.doesNotMatch(await visitor.status(), /^Paused/);
  await pads[1].unplug();
  assert.match(await visitor.status(), /^Paused/);
});

scenario("in Soccer a stick sets the pace, A passes and B shoots", SMALL, async (visitor) => {
  await visitor.stopClock();
  await open(visitor, "#/");
  const pad = await plug(visitor, 0);
  let seed = 0;
  /** The saved match after the home side has kicked off with the stick tilted toward its own goal. */
  const play = async (tilt, ...buttons) => {
    await visitor.open(`#/soccer?seed=${seed++}&home=foxes&away=whales`);
    await pad.tilt(-tilt, 0);
    await visitor.step(3, 200);
    await pad.press(...buttons);
    await visitor.step(buttons.length ? 1 : 3, 150);
    await pad.tilt(0, 0);
    await pad.press("Start");
    assert.match(await visitor.status(), /^Paused.*You are playing for Ember Foxes/);
    const record = await visitor.page.evaluate(() => localStorage.getItem(`goraku.soccer.record.${history.state.record}`));
    return JSON.parse(record).data.notes.game;
  };
  const pace = (game) => {
    const [, [speedAlong]] = game.players[game.owner];
    return -speedAlong;
  };
  const [gentle, full] = [pace(await play(0.5)), pace(await play(1))];
  assert.ok(gentle > 0.3 * full && gentle < 0.7 * full, `${gentle} against ${full}`);
  const kicks = (game) => [game.stats[0].passes, game.shots.length];
  assert.deepEqual([kicks(await play(0.5, "A")), kicks(await play(0.5, "B"))], [[1, 0], [0, 1]]);
});
