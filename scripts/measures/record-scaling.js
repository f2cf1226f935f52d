#!/usr/bin/env node
// A record ten times as long takes at most about ten times as long to open: the CPU time of the frame that
// reads its link, replays it, saves it and draws it. With --built, dist/ is used as it is.
// Soccer has no record: its link names a fixture, and its save is a snapshot.

import { SIZES, launch } from "../lib/browser.js";
import { runNatively } from "../lib/example.js";
import { buildSite } from "../lib/figures.js";

/** Linear is 10, less what every frame costs; quadratic would be 100. */
const MOST_RATIO = 15;
const TRIES = 7;

buildSite();
const links = runNatively("records", "lengths");

/** @param {string} link */
const gameOf = (link) => link.slice(2, link.indexOf("?"));
/** @param {string} link */
const movesOf = (link) => link.split("moves=")[1].split(",").length;

const site = await launch();
try {
  const visitor = await site.visitor({ viewport: SIZES.small });
  await visitor.stopPainting();
  await visitor.open();
  await visitor.devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  const spent = async () => {
    const { metrics } = await visitor.devtools.send("Performance.getMetrics");
    return 1000 * (metrics.find(({ name }) => name === "TaskDuration")?.value ?? NaN);
  };
  // With the screen's refreshes held back, the one frame that is run by hand is all that is timed.
  await visitor.page.evaluate("requestAnimationFrame = () => 0");
  const arrive = (/** @type {string} */ link) =>
    visitor.page.evaluate((link) => {
      localStorage.clear();
      history.replaceState(null, "", link);
      dispatchEvent(new PopStateEvent("popstate"));
    }, link);
  const frame = () => visitor.page.evaluate("wasm_exports.frame()");

  /** @param {string} link */
  const time = async (link) => {
    const times = [];
    for (let attempt = 0; attempt < TRIES; attempt++) {
      await arrive("#/").then(frame);
      await arrive(link);
      const start = await spent();
      await frame();
      times.push((await spent()) - start);
    }
    if (!(await visitor.page.evaluate(() => location.hash)).includes("moves=")) throw new Error(await visitor.status());
    return Math.min(...times);
  };

  for (const game of new Set(links.map(gameOf))) {
    const [records, times] = [links.filter((link) => gameOf(link) === game), /** @type {number[]} */ ([])];
    for (const link of records) times.push(await time(link));
    const ratios = times.slice(1).map((longer, index) => longer / times[index]);
    const isLinear = ratios.every((ratio) => ratio <= MOST_RATIO);
    const each = records.map((link, index) => `${movesOf(link)} moves in ${times[index].toFixed(1)} ms`);
    console.log(`${game}: ${each.join(", ")}; ratios ${ratios.map((ratio) => ratio.toFixed(1)).join(" and ")}${isLinear ? "" : " MISSED"}`);
    if (!isLinear) process.exitCode = 1;
  }
} finally {
  await site.close();
}
