// Draws the icons and photographs the games.

import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { launch } from "./browser.js";

const PAPER = "#f7f1e3";
const LOGO = `data:image/svg+xml,${encodeURIComponent(readFileSync("web/icon.svg", "utf8"))}`;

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

try {
  // Launchers may crop an icon to a circle of 80% of its width.
  for (const size of [192, 512]) await compose(`web/icon-${size}.png`, [size, size], 32, `<img src="${LOGO}" width="${size * 0.74}">`);
} finally {
  await site.close();
}
