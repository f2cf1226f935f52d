#!/usr/bin/env node
// The released build in Chromium: its download size, and the CPU time of its frames and of its thinking.

import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { SIZES, launch } from "../lib/browser.js";

const MOST_KILOBYTES = 700;
const MOST_REPLY_MS = 1000;
/** One frame at 60 Hz: thinking for longer than this without a break would drop one. */
const MOST_SLICE_MS = 16;

/**
 * Prints a figure, and fails the run if it is over its limit.
 * @param {string} name
 * @param {number} value
 * @param {number} [most]
 */
function report(name, value, most = Infinity) {
  const limit = most < Infinity ? ` (at most ${most})` : "";
  console.log(`${name}: ${value.toFixed(1)}${limit}${value <= most ? "" : " MISSED"}`);
  if (!(value <= most)) process.exitCode = 1;
}

/**
 * The main thread's CPU milliseconds in each frame and each slice of thinking, from Chromium's trace.
 * @param {import("../lib/browser.js").Visitor} visitor
 * @param {() => Promise<void>} act
 */
async function trace(visitor, act) {
  /** @type {any[]} */
  const events = [];
  const collect = (/** @type {{value: object[]}} */ { value }) => events.push(...value);
  visitor.devtools.on("Tracing.dataCollected", collect);
  await visitor.devtools.send("Tracing.start", { traceConfig: { includedCategories: ["devtools.timeline"] } });
  await act();
  const complete = new Promise((done) => visitor.devtools.once("Tracing.tracingComplete", done));
  await visitor.devtools.send("Tracing.end");
  await complete;
  visitor.devtools.off("Tracing.dataCollected", collect);
  // The page's own scripts have its address; the calls that this file makes have none.
  const calls = events.filter(({ name, args }) => name === "FunctionCall" && args.data.url?.startsWith(visitor.url));
  const animations = events.filter(({ name }) => name === "FireAnimationFrame");
  const frames = calls.filter(({ ts }) => animations.some((frame) => frame.ts <= ts && ts <= frame.ts + frame.dur));
  const slices = calls.filter(({ args }) => args.data.functionName.endsWith("onmessage"));
  const times = (/** @type {{tdur?: number}[]} */ list) => list.map(({ tdur = 0 }) => tdur / 1000);
  return { frames: times(frames), slices: times(slices) };
}

/** @param {number[]} times */
const percentile99 = (times) => times.toSorted((a, b) => a - b)[Math.floor(times.length * 0.99)];

execFileSync("scripts/site", { stdio: "inherit" });
const bytes = readdirSync("dist").reduce((sum, file) => sum + gzipSync(readFileSync(`dist/${file}`)).length, 0);
report("Download, gzipped, KB", bytes / 1000, MOST_KILOBYTES);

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
  const thought = replies.map(({ slices }) => slices.reduce((sum, slice) => sum + slice, 0));
  report("Shogi level 5, slowest reply, ms", Math.max(...thought), MOST_REPLY_MS);
  report("Shogi level 5, longest slice, ms", Math.max(...replies.flatMap(({ slices }) => slices)), MOST_SLICE_MS);

  await visitor.open("#/shogi?opponent=human");
  const { frames } = await trace(visitor, async () => {
    await visitor.press(/^b1/);
    for (let step = 0; step < 200; step++) await visitor.moveTo({ x: 100 + step, y: 300 + step });
    await visitor.release();
  });
  report("Shogi, dragging, 99th percentile frame, ms", percentile99(frames));

  // Software GL is slow, so the page's clock is stepped: each frame then does one 60 Hz frame's work.
  await visitor.stopClock();
  await visitor.page.setViewportSize(SIZES.small);
  for (const [name, link] of [
    ["Chains, level 5 against level 5", "#/chains?seed=7&players=cpu5,cpu5"],
    ["Soccer", "#/soccer?seed=7"],
  ]) {
    await visitor.open(link);
    const { frames } = await trace(visitor, async () => void (await visitor.step(600, 1000 / 60)));
    report(`${name}, 99th percentile frame, ms`, percentile99(frames));
  }
} finally {
  await site.close();
}
