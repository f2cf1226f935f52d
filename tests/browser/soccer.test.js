import assert from "node:assert/strict";
import { SIZES, assertTouchable, scenario } from "./support.js";

/** Kick-and-rush leaks goals, so one comes early however the AI is tuned. */
const MISMATCH = "#/soccer?seed=7&home=balanced&away=classic";
/** A small screen keeps software rendering quick. */
const SMALL = { viewport: SIZES.small };

async function clock(visitor) {
  const [, minutes, seconds] = /(\d+):(\d+)/.exec(await visitor.page.getByText(/^Clock: /).textContent());
  return 60 * Number(minutes) + Number(seconds);
}

const score = async (visitor) => /\d+, \D+ \d+\./.exec(await visitor.status())[0];

scenario("a goal is announced and replayed, and a reload resumes the match", SMALL, async (visitor) => {
  await visitor.open(MISMATCH);
  await assertTouchable(visitor);
  await visitor.tap("Speed: 1×");
  await visitor.tap("Speed: 2×");
  // At this speed a replay is brief, so the page itself watches for it, and pauses.
  await visitor.page.waitForFunction(() => {
    const buttons = [...document.querySelectorAll("#outline button")];
    if (!buttons.some((button) => button.textContent === "Skip the replay")) return false;
    buttons.find((button) => button.textContent === "Pause").click();
    return true;
  });
  await visitor.waitForStatus(/^Paused\. Goal! .* (1, \D+ 0|0, \D+ 1)\.$/);
  const before = [await clock(visitor), await score(visitor)];
  assert.ok(before[0] > 0);

  await visitor.reload();
  await visitor.waitForStatus(/^Paused/);
  assert.deepEqual([await clock(visitor), await score(visitor)], before);
  await visitor.tap("Resume");
  while ((await clock(visitor)) === before[0]) await visitor.frame();
});

scenario("a drag takes over a side, and the computer takes it back", SMALL, async (visitor) => {
  await visitor.open("#/soccer?seed=7&home=owls&away=bees");
  assert.doesNotMatch(await visitor.status(), /You are playing/);
  await visitor.press({ x: 160, y: 380 });
  await visitor.moveTo({ x: 160, y: 330 });
  await visitor.waitForStatus("You are playing for Plum Owls.");
  await visitor.release();
  await visitor.page.getByRole("status").filter({ hasNotText: "You are playing" }).waitFor({ state: "attached" });

  await visitor.tap("Join");
  await visitor.tap("Play as: Bees");
  await visitor.tap("Play");
  await visitor.waitForStatus("You are playing for Honey Bees.");
  await visitor.setHidden(true);
  await visitor.setHidden(false);
  await visitor.waitForStatus(/^Paused/);
});

scenario("a match starts at once, and a cup tie that is left half played is continued", SMALL, async (visitor) => {
  await visitor.open("#/soccer");
  await visitor.tap("Pause");
  assert.match(await visitor.link(), /^#\/soccer\?v=1&seed=\d+&home=[a-z]+&away=[a-z]+$/);
  for (const name of ["More", "Teams", "Home: Rain Frogs", "Away: Moon Hares", "Kick off"]) await visitor.tap(name);
  assert.match(await visitor.link(), /home=frogs&away=hares/);
  for (const name of ["Cup", "Start the cup", "Cup"]) await visitor.tap(name);
  const [, home] = /: (.*) v /.exec(await visitor.page.getByText(/^Quarter-final: /).first().textContent());
  assert.match(await visitor.link(), new RegExp(`home=${home.split(" ")[1].toLowerCase()}&`));
  await visitor.tap("Close");
  while ((await clock(visitor)) < 2) await visitor.frame();
  await visitor.tap("Pause");
  const [tie, time] = [await visitor.link(), await clock(visitor)];

  await visitor.open("#/");
  assert.equal((await visitor.names()).includes("Unfinished games"), false);
  for (const name of [/^Soccer/, "Cup", "Continue the cup"]) await visitor.tap(name);
  assert.deepEqual([await visitor.link(), await clock(visitor)], [tie, time]);
});

scenario("an unknown team gets a message that lists the real ones", SMALL, async (visitor) => {
  await visitor.open("#/soccer?home=dragons");
  await visitor.waitForStatus(/Unknown style or team “dragons”.*balanced.*foxes/);
  assert.equal(await visitor.link(), "#/");
});

scenario("with the ball, a tap passes and a flick shoots", SMALL, async (visitor) => {
  await visitor.stopClock();
  const saved = async () => {
    await visitor.setHidden(true);
    await visitor.setHidden(false);
    const record = await visitor.page.evaluate(() => localStorage.getItem(`goraku.soccer.record.${history.state.record}`));
    return JSON.parse(record).data.notes.game;
  };
  const strokes = [
    [() => visitor.tap({ x: 100, y: 380 }), [1, 0]],
    [() => visitor.drag({ x: 160, y: 380 }, { x: 160, y: 280 }), [0, 1]],
  ];
  for (const [index, [stroke, expected]] of strokes.entries()) {
    await visitor.open(`#/soccer?seed=${index}&home=foxes&away=whales`);
    await visitor.press({ x: 160, y: 380 });
    for (let step = 0; step < 3; step++) await visitor.skip(200);
    await visitor.touch("touchCancel");
    await stroke();
    await visitor.skip(100);
    const game = await saved();
    assert.deepEqual([game.stats[0].passes, game.shots.length], expected);
  }
});
