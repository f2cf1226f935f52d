// What the measures in Chromium share: the site's build, its trace, and printing figures.

import { execFileSync } from "node:child_process";

/** One frame at 60 Hz. */
export const TICK_MS = 1000 / 60;
/** The CPU time that a frame may take, which leaves room for a phone four times as slow. */
export const MOST_FRAME_MS = 4;

/** Builds dist/, unless it is known to be fresh. */
export function buildSite() {
  execFileSync("scripts/lib/site-once", process.argv.slice(2), { stdio: "inherit" });
}

/**
 * Prints a figure, and fails the run if it is over its limit.
 * @param {string} name
 * @param {number} value
 * @param {number} [most]
 */
export function report(name, value, most = Infinity) {
  const limit = most < Infinity ? ` (at most ${most})` : "";
  console.log(`${name}: ${value.toFixed(1)}${limit}${value <= most ? "" : " MISSED"}`);
  if (!(value <= most)) process.exitCode = 1;
}

/**
 * @param {number[]} values
 * @param {number} share from 0 up to, but not including, 1
 */
export const percentile = (values, share) => values.toSorted((a, b) => a - b)[Math.floor(values.length * share)] ?? NaN;

/** @param {number[]} values */
export const median = (values) => percentile(values, 0.5);

/** @param {number[]} values */
export const sum = (values) => values.reduce((total, value) => total + value, 0);

/**
 * The events of Chromium's timeline while something is done.
 * @param {import("./browser.js").Visitor} visitor
 * @param {() => Promise<unknown>} act
 */
export async function timeline({ devtools }, act) {
  /** @type {any[]} */
  const events = [];
  const collect = (/** @type {{value: object[]}} */ { value }) => events.push(...value);
  devtools.on("Tracing.dataCollected", collect);
  await devtools.send("Tracing.start", { traceConfig: { includedCategories: ["devtools.timeline"] } });
  await act();
  const complete = new Promise((done) => devtools.once("Tracing.tracingComplete", done));
  await devtools.send("Tracing.end");
  await complete;
  devtools.off("Tracing.dataCollected", collect);
  return events;
}
