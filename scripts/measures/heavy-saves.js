#!/usr/bin/env node
// With ten times a heavy year's saves in localStorage, the menu opens as fast as with none, a move of a 20,000-pair
// game is saved within a frame, and no page that lists saves holds up the screen. With --built, dist/ is used as it is.
//
// Times are the main thread's CPU time. A visitor with the saves and one with none take turns, and medians are compared.

import { Visitor, launch } from "../lib/browser.js";
import { runWithScenes } from "../lib/example.js";
import { MOST_FRAME_MS, TICK_MS, buildSite, median, percentile, report, sum, timeline } from "../lib/figures.js";

const MOST_RATIO = 2;
const ROUNDS = 7;
const MOVES = 15;
/** The keys that send one pair after another to each column in turn. */
const STEERING = [["ArrowLeft", "ArrowLeft"], ["ArrowRight", "ArrowRight", "ArrowRight"], ["ArrowLeft"], ["ArrowRight", "ArrowRight"], ["ArrowRight"]];

/** @typedef {{ms: number, writes: number}} Frame Its CPU time, and how many keys of saved games it wrote. */

/** Runs in the page: marks on the timeline each of the program's frames, and each write of a saved game. */
function markFrames() {
  const [page, { instantiate }, { setItem }] = [/** @type {any} */ (window), WebAssembly, Storage.prototype];
  page.framesRun = 0;
  page.WebAssembly.instantiate = async (/** @type {WebAssembly.Module} */ program, /** @type {WebAssembly.Imports} */ imports) => {
    const instance = await instantiate(program, imports);
    const { exports } = instance;
    // The xz decoder is in wasm too.
    if (!exports?.frame) return instance;
    const frame = () => {
      console.timeStamp("begin");
      /** @type {Function} */ (exports.frame)();
      console.timeStamp("end");
      page.framesRun++;
    };
    return { exports: { ...exports, frame } };
  };
  Storage.prototype.setItem = function (/** @type {string} */ key, /** @type {string} */ text) {
    if (/\.(record|moves)\./.test(key)) console.timeStamp("write");
    setItem.call(this, key, text);
  };
}

/**
 * @param {Visitor} visitor
 * @param {() => Promise<unknown>} act
 */
async function framesOf(visitor, act) {
  // The timeline has the other tabs' marks too.
  const tab = (await visitor.devtools.send("Page.getFrameTree")).frameTree.frame.id;
  const marks = (await timeline(visitor, act)).filter(({ name, args }) => name === "TimeStamp" && args.data.frame === tab).sort((a, b) => a.ts - b.ts);
  /** @type {Frame[]} */
  const frames = [];
  let [begun, writes] = [NaN, 0];
  for (const { args, tts } of marks) {
    if (args.data.message === "begin") [begun, writes] = [tts, 0];
    else if (args.data.message === "write") writes++;
    else if (!Number.isNaN(begun)) frames.push({ ms: (tts - begun) / 1000, writes });
  }
  return frames;
}

/** @param {Frame[]} frames */
const times = (frames) => frames.map(({ ms }) => ms);

/**
 * Waits until the program has stopped asking for frames.
 * @param {Visitor} visitor
 */
async function settle(visitor) {
  for (let before = -1, now = 0; before !== now; now = Number(await visitor.page.evaluate("framesRun"))) {
    before = now;
    await visitor.frame();
    await visitor.frame();
  }
}

/** @param {Visitor} visitor */
async function prepare(visitor) {
  await visitor.page.addInitScript(markFrames);
  await visitor.stopPainting();
  return visitor;
}

/**
 * Has both visitors do something in turn, many times, and returns the frames of each time.
 * @param {(visitor: Visitor) => Promise<unknown>} before
 * @param {(visitor: Visitor) => Promise<unknown>} act
 */
async function inTurn(before, act) {
  /** @type {{empty: number[][], heavy: number[][]}} */
  const runs = { empty: [], heavy: [] };
  for (let round = 0; round < ROUNDS; round++) {
    for (const who of /** @type {const} */ (["empty", "heavy"])) {
      const visitor = visitors[who];
      await before(visitor);
      runs[who].push(times(await framesOf(visitor, () => act(visitor).then(() => settle(visitor)))));
    }
  }
  return runs;
}

/**
 * @param {string} name
 * @param {Awaited<ReturnType<typeof inTurn>>} runs
 * @param {number} [mostRatio]
 */
function reportOpening(name, { empty, heavy }, mostRatio) {
  const [bare, laden] = [empty, heavy].map((runs) => median(runs.map(([first]) => first)));
  const typical = (/** @type {(later: number[]) => number} */ figure) => median(heavy.map((frames) => figure(frames.slice(1))));
  console.log(name);
  report(`  First frame, ${laden.toFixed(1)} ms against ${bare.toFixed(1)} ms with no saves, ratio`, laden / bare, mostRatio);
  report(`  The ${typical((later) => later.length)} frames after it, in all, ms`, typical(sum));
  report("  Their median, ms", typical(median));
  report("  Their longest, ms", typical((later) => Math.max(...later)));
  report("  Their 90th percentile, ms", typical((later) => percentile(later, 0.9)), Math.floor(TICK_MS));
}

async function measurePages() {
  const blank = (/** @type {Visitor} */ visitor) => visitor.page.goto("about:blank");
  reportOpening("The menu, as the page loads", await inTurn(blank, (visitor) => visitor.open("#/")), MOST_RATIO);
  const leave = (/** @type {Visitor} */ visitor) => visitor.go("#/concentration?ladder=1").then(() => settle(visitor));
  reportOpening("The menu, on the way back from a game", await inTurn(leave, (visitor) => visitor.go("#/")), MOST_RATIO);
  reportOpening("My games", await inTurn(leave, (visitor) => visitor.go("#/games")));
  console.log(`  It says: ${await visitors.heavy.status()}`);
}

/**
 * Drops a pair, and returns the frame that saves it.
 * @param {Visitor} visitor
 * @param {number} index
 */
async function dropPair(visitor, index) {
  const pair = Number(/^Pair (\d+)/.exec(await visitor.step(600, TICK_MS, /^Pair/))?.[1]);
  for (const key of STEERING[index % STEERING.length]) await visitor.keys(key).then(() => visitor.step(2, TICK_MS));
  await visitor.page.keyboard.down("ArrowDown");
  const frames = await framesOf(visitor, () => visitor.step(600, TICK_MS, new RegExp(`^Pair ${pair + 1}\\b`)));
  await visitor.page.keyboard.up("ArrowDown");
  const saving = frames.find(({ writes }) => writes > 0);
  if (!saving) throw new Error(`Pair ${pair} was not saved: ${await visitor.status()}`);
  return { pair, ...saving };
}

/**
 * Opens the game on Continue, and lets it run.
 * @param {Visitor} visitor
 */
async function resume(visitor) {
  await visitor.open("#/");
  await settle(visitor);
  await visitor.stopClock();
  const frames = await framesOf(visitor, () => visitor.tap(/^Continue Chains/));
  await visitor.step(30, TICK_MS);
  await visitor.tap("Resume");
  await visitor.step(600, TICK_MS, /^Pair/);
  return frames;
}

async function measureMoves() {
  const { empty, heavy } = visitors;
  const opening = await resume(heavy);
  await empty.open("#/chains?seed=7&colours=3");
  await empty.stopClock();
  const [short, long] = /** @type {Awaited<ReturnType<typeof dropPair>>[][]} */ ([[], []]);
  for (let move = 0; move < MOVES; move++) {
    short.push(await dropPair(empty, move));
    long.push(await dropPair(heavy, move));
  }
  console.log(`Chains, from pair ${long[0].pair}`);
  report("  The frame that opens it, ms", Math.max(...times(opening)));
  report(`  The frame that saves a move, median of ${MOVES}, ms`, median(times(long)), MOST_FRAME_MS);
  report("  The longest of those, ms", Math.max(...times(long)));
  report("  The median in a new game with no other saves, ms", median(times(short)));

  const other = await prepare(await Visitor.join(heavy.page.context(), site.url, true));
  await resume(other);
  await other.step(10, TICK_MS);
  const pausing = await framesOf(other, () => other.tap("Pause"));
  if (!pausing.some(({ writes }) => writes > 0)) throw new Error("The other tab saved nothing");
  await other.page.close();
  report("  The frame that pauses it and writes its address, ms", Math.max(...times(pausing)));
  const { ms, writes } = await dropPair(heavy, MOVES);
  report(`  The first move after another tab has saved it, which writes ${writes} keys, ms`, ms);
}

buildSite();
/** @type {Record<string, string>} */
const saves = JSON.parse(runWithScenes("heavy_saves"));
console.log(`${Object.keys(saves).length} keys, ${(sum(Object.entries(saves).flat().map((text) => text.length)) / 1e6).toFixed(2)} million characters`);

const site = await launch();
const visitors = { empty: await prepare(await site.visitor()), heavy: await prepare(await site.visitor()) };
try {
  await visitors.heavy.open("#/concentration?ladder=1");
  await visitors.heavy.page.evaluate((saves) => Object.entries(saves).forEach(([key, text]) => localStorage.setItem(`goraku.${key}`, text)), saves);
  await measurePages();
  await measureMoves();
  const kept = await visitors.heavy.saves();
  const trouble = [...visitors.heavy.problems, ...Object.keys(saves).filter((key) => !(`goraku.${key}` in kept)).map((key) => `${key} is gone`)];
  if (trouble.length > 0) throw new Error(trouble.join("\n"));
} finally {
  await site.close();
}
