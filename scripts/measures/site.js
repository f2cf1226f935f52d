#!/usr/bin/env node
// The released build in Chromium: its download size, and the CPU time of its frames and of its thinking.

import { readFileSync, readdirSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { launch } from "../lib/browser.js";
import { MOST_FRAME_MS, TICK_MS, buildSite, percentile, report, sum, timeline } from "../lib/figures.js";

const MOST_KILOBYTES = 1000;
const MOST_REPLY_MS = 1000;
/** One frame at 60 Hz: thinking for longer than this without a break would drop one. */
const MOST_SLICE_MS = 16;
const MOST_THINKING_MS = 10;

/**
 * The main thread's CPU milliseconds in each frame and each slice of thinking, from Chromium's trace.
 * @param {import("../lib/browser.js").Visitor} visitor
 * @param {() => Promise<void>} act
 */
async function trace(visitor, act) {
  const events = await timeline(visitor, act);
  // The page's own scripts have its address; the calls that this file makes have none.
  const calls = events.filter(({ name, args }) => name === "FunctionCall" && args.data.url?.startsWith(visitor.url));
  // A tap is answered with a frame inside its own event, where the longest call is that frame.
  const occasions = events.filter(({ name, args }) => name === "FireAnimationFrame" || (name === "EventDispatch" && args.data.type === "pointerup"));
  const within = (/** @type {{ts: number, dur: number}} */ { ts, dur }) => calls.filter((call) => ts <= call.ts && call.ts <= ts + dur);
  const frames = occasions.flatMap((occasion) => within(occasion).sort((a, b) => b.tdur - a.tdur).slice(0, 1));
  const slices = calls.filter(({ args }) => args.data.functionName.endsWith("onmessage"));
  const times = (/** @type {{tdur?: number}[]} */ list) => list.map(({ tdur = 0 }) => tdur / 1000);
  return { frames: times(frames), slices: times(slices) };
}

/** @param {number[]} times */
const percentile99 = (times) => percentile(times, 0.99);

/**
 * Plays the start of the last battle's par line by taps: the unit, the square to preview, and the square again.
 * @param {import("../lib/browser.js").Visitor} visitor
 */
async function playBattle(visitor) {
  const line = readFileSync("tests/data/tactics/par.txt", "utf8").split("\n")[14].split(",");
  const squares = ["d9", "e10", "h9", "g10"];
  const tap = (/** @type {string} */ name, frames = 15) => visitor.tap(new RegExp(`^${name}`)).then(() => visitor.step(frames, TICK_MS));
  let held = -1;
  await tap("Danger");
  for (const [index, action] of line.slice(0, 17).entries()) {
    if (action.startsWith("end")) {
      await tap("End turn", 2);
      await visitor.step(600, TICK_MS, /^Turn/);
      await visitor.step(50, TICK_MS);
      held = -1;
      continue;
    }
    const [unit, moves, to] = [Number(action[0]) - 1, action[1] === "-", action.slice(2)];
    // A unit stays in hand after its move only if it has an enemy to strike, and a tap on a friend would pick that up.
    const isOnFriend = !moves && squares.includes(to);
    if (held !== unit || isOnFriend) await tap(`${squares[unit]},`);
    if (isOnFriend) await tap("Act", 5);
    held = unit;
    await tap(`${to},`, 10);
    await tap(`${to},`, 30);
    if (moves) squares[unit] = to;
    const saves = Object.values(await visitor.saves());
    if (!saves.some((save) => save.includes(`${line.slice(0, index + 1).join(",")}"`))) throw new Error(`${action} was not played: ${await visitor.status()}`);
  }
}

buildSite();
// All that a visit or an installation fetches. The rest is for link previews, or is fetched when asked for.
const forRooms = readdirSync("dist").filter((file) => /^(mqtt-\w+\.js|relays\.json)$/.test(file));
const fetched = readdirSync("dist").filter((file) => !["tablebase", "preview.png", "licences.txt", ...forRooms].includes(file));
const kilobytes = (/** @type {string} */ file) => gzipSync(readFileSync(`dist/${file}`)).length / 1000;
const isPart = (/** @type {string} */ file) => file.endsWith(".wasm.xz") && !file.startsWith("goraku-");
const [shared, parts] = [sum(fetched.filter((file) => !isPart(file)).map(kilobytes)), fetched.filter(isPart)];
// A match waits for one part at most, as the browser tests check, and the others come while it is played.
report("Download before the largest game can be played, gzipped, KB", shared + Math.max(...parts.map(kilobytes)), MOST_KILOBYTES);
const withBase = (/** @type {string} */ part) => sum(parts.filter((file) => file === part || file.startsWith(`${part.split(/[_-]/)[0]}-`)).map(kilobytes));
report("Download before the largest study screen can open, gzipped, KB", shared + Math.max(...parts.map(withBase)));
report("Download of the whole site, gzipped, KB", sum(fetched.map(kilobytes)));
for (const file of fetched) report(`  ${file}`, kilobytes(file));
report("Download of the relays' client when a room opens, gzipped, KB", sum(forRooms.map(kilobytes)));

const site = await launch();
try {
  const visitor = await site.visitor();
  const replies = [];
  for (const keys of ["moves=c1c2", "moves=b2b3", "moves=b1a2", "moves=b1c2", "side=second", "side=second&fen=1l1/3/3/1L1[GCEgce] w"]) {
    await visitor.open("#/");
    replies.push(
      await trace(visitor, async () => {
        await visitor.open(`#/shogi?opponent=5&${keys}`);
        await visitor.waitForStatus("Your");
      }),
    );
  }
  const thought = replies.map(({ slices }) => sum(slices));
  report("Shogi level 5, slowest reply, ms", Math.max(...thought), MOST_REPLY_MS);
  report("Shogi level 5, longest slice, ms", Math.max(...replies.flatMap(({ slices }) => slices)), MOST_SLICE_MS);
  report("Shogi level 5, 99th percentile frame or slice, ms", percentile99(replies.flatMap(({ frames, slices }) => [...frames, ...slices])), MOST_THINKING_MS);

  await visitor.open("#/tactics?level=15");
  const hint = await trace(visitor, async () => {
    await visitor.keys("h");
    await visitor.waitForStatus(/Hint|again/i);
    await visitor.page.waitForTimeout(2000);
  });
  report("Tactics, a hint, 99th percentile frame or slice, ms", percentile99([...hint.frames, ...hint.slices]), MOST_THINKING_MS);

  await visitor.open("#/soccer?team=owls");
  const test = await trace(visitor, async () => {
    await visitor.tap("Test");
    await visitor.waitForStatus(/of the points/);
  });
  report("Soccer, a test of 100 matches, 99th percentile frame or slice, ms", percentile99([...test.frames, ...test.slices]), MOST_THINKING_MS);
  report("Soccer, a test of 100 matches, seconds of CPU", sum(test.slices) / 1000);

  // The page's clock is stepped, so that each frame does one 60 Hz frame's work however slow the machine is.
  await visitor.stopClock();
  /** @type {[name: string, link: string, most: number, play: () => Promise<unknown>][]} */
  const scenes = [
    ["Shogi, dragging", "#/shogi?opponent=human", MOST_FRAME_MS, async () => {
      await visitor.press(/^b1/);
      for (let step = 0; step < 300; step++) {
        await visitor.moveTo({ x: 50 + step, y: 300 + step });
        await visitor.step(1, TICK_MS);
      }
      await visitor.release();
    }],
    ["Concentration, turning 52 cards", "#/concentration?seed=7&cards=52", MOST_FRAME_MS, async () => {
      for (let card = 1; card <= 30; card++) {
        await visitor.tap(new RegExp(`^card ${card},`));
        await visitor.step(20, TICK_MS);
      }
    }],
    ["Chains, level 5 against level 5", "#/chains?seed=7&players=cpu5,cpu5", MOST_THINKING_MS, () => visitor.step(900, TICK_MS)],
    ["Soccer", "#/soccer?seed=7", MOST_FRAME_MS, () => visitor.step(900, TICK_MS)],
    ["Soccer, My team with its match", "#/soccer?open=my-team", MOST_FRAME_MS, () => visitor.step(900, TICK_MS)],
    ["Tactics, two turns of the last battle with Danger on", "#/tactics?level=15", MOST_FRAME_MS, () => playBattle(visitor)],
  ];
  for (const [name, link, most, play] of scenes) {
    await visitor.open(link);
    // A scene's first frames rasterise its art.
    await visitor.step(30, TICK_MS);
    const { frames } = await trace(visitor, async () => void (await play()));
    report(`${name}, 99th percentile of ${frames.length} frames, ms`, percentile99(frames), most);
  }
} finally {
  await site.close();
}
