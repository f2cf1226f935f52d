// Draws the icons and photographs the games.

import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { launch } from "./browser.js";

const PAPER = "#f7f1e3";
const LOGO = `data:image/svg+xml,${encodeURIComponent(readFileSync("web/icon.svg", "utf8"))}`;

/** A link, the seconds to let it run, and what to tap first. @type {[string, number, ...RegExp[]][]} */
const POSES = [
  ["#/shogi?rival=1", 1, /^c1/],
  ["#/concentration?seed=7&deck=pictures&cards=16&players=human,cpu1", 1, /^card 6,/, /^card 11,/],
  ["#/chains?seed=7&players=cpu5", 24],
  ["#/soccer?seed=7", 9],
  ["#/tactics?mode=expedition&seed=7&difficulty=normal&squad=archer-leaper-guard", 2],
];

const FIRST_SCREENS = ["#/shogi", "#/concentration", "#/chains", "#/soccer?rival=1", "#/tactics?level=1"];

const site = await launch();

/**
 * Saves some HTML, centred on paper, as a small PNG.
 * @param {string} file
 * @param {[number, number]} size
 * @param {number} colours
 * @param {string} html
 */
async function compose(file, [width, height], colours, html) {
  const { page } = await site.visitor({ viewport: { width, height } });
  const centred = "margin:0;height:100vh;display:flex;align-items:center;justify-content:space-evenly";
  await page.setContent(`<body style="${centred};background:${PAPER}">${html}`);
  writeFileSync(file, execFileSync("pngquant", ["--nofs", "--strip", String(colours), "-"], { input: await page.screenshot() }));
  await page.context().close();
}

/** Each game's first screen, and then a result, a match, a ladder, the cast and the album. */
async function journey() {
  const visitor = await site.visitor({ viewport: { width: 390, height: 720 }, reducedMotion: "reduce" });
  /** @type {string[]} */
  const photographs = [];
  const photograph = async () => {
    await visitor.step(4, 250);
    photographs.push(`data:image/png;base64,${(await visitor.page.screenshot()).toString("base64")}`);
  };
  await visitor.open();
  await visitor.stopClock();
  for (const link of FIRST_SCREENS) await visitor.go(link).then(photograph);

  await visitor.go("#/chains");
  for (const [index, keys] of [[], ["ArrowRight", "ArrowRight", "ArrowRight"], ["KeyX"]].entries()) {
    await visitor.runUntil(new RegExp(`^Board ${index + 1} .*In hand`));
    await visitor.keys(...keys, "ArrowDown");
  }
  await visitor.runUntil(/All clear/);
  await visitor.skip(2000);
  await visitor.button("Next").waitFor();
  await photograph();
  await visitor.tap("Next");
  await photograph();
  await visitor.go("#/chains?ladder=1").then(photograph);
  await visitor.tap(/^Your animal/);
  await photograph();
  await visitor.go("#/records").then(photograph);
  return photographs;
}

try {
  // Launchers may crop an icon to a circle of 80% of its width.
  for (const size of [192, 512]) await compose(`web/icon-${size}.png`, [size, size], 32, `<img src="${LOGO}" width="${size * 0.74}">`);

  const visitor = await site.visitor({ viewport: { width: 390, height: 720 }, reducedMotion: "reduce" });
  const photographs = [];
  for (const [link, seconds, ...taps] of POSES) {
    await visitor.open(link);
    await visitor.stopClock();
    for (const name of taps) await visitor.tap(name);
    await visitor.step(seconds * 4, 250);
    photographs.push(`data:image/png;base64,${(await visitor.page.screenshot()).toString("base64")}`);
  }
  const row = (/** @type {string[]} */ sources, /** @type {number} */ width) =>
    sources.map((source) => `<img src="${source}" width="${width}" style="border-radius:5%/2.7%;outline:2px solid #d9cdb2">`).join("");
  await compose("docs/images/screens.png", [1600, 590], 256, row(photographs, 300));
  await compose("docs/images/rivals.png", [1600, 1180], 256, `<div style="display:grid;grid-template-columns:repeat(5,auto);gap:18px">${row(await journey(), 296)}</div>`);
  await compose("web/preview.png", [1000, 524], 96, row(photographs, 188));
} finally {
  await site.close();
}
