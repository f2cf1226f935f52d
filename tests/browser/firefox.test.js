// A smoke test in Firefox: the one in $FIREFOX, or on PATH. Its software WebGL needs a display, such as Xvfb's.

import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import puppeteer from "puppeteer-core";
import { SIZES, TIME_TO_SEE_MS } from "../../scripts/lib/browser.js";
import { serve } from "../../scripts/lib/server.js";
import { PLAYS, boxOf, read, watchPaint } from "./smoke.js";

test("each game is drawn, played and saved in Firefox", async (context) => {
  const executablePath = process.env.FIREFOX ?? execSync("command -v firefox-esr || command -v firefox", { encoding: "utf8" }).trim();
  const { server, port } = await serve("dist");
  context.after(() => server.close());
  const timeout = Number(process.env.PATIENCE_SECONDS ?? 60) * 1000;
  const browser = await puppeteer.launch({ browser: "firefox", executablePath, headless: false, timeout, defaultViewport: SIZES.small });
  context.after(() => browser.close());
  const [page] = await browser.pages();
  page.setDefaultTimeout(timeout);
  const problems = [];
  page.on("pageerror", (error) => problems.push(error.message));
  page.on("console", (message) => ["warn", "error"].includes(message.type()) && problems.push(message.text()));
  await page.evaluateOnNewDocument(watchPaint);

  const see = (pattern) =>
    page.waitForFunction(`${pattern}.test((${read})())`).catch(async () => assert.fail(`${pattern} is not in: ${await page.evaluate(read)}`));
  const click = async (name) => {
    await sleep(TIME_TO_SEE_MS);
    const { x, y, width, height } = await page.evaluate(boxOf(name));
    await page.mouse.click(x + width / 2, y + height / 2);
  };

  await page.goto(`http://127.0.0.1:${port}/`);
  await see(/Choose a game/);
  for (const [link, ...steps] of PLAYS) {
    await page.evaluate((link) => (location.hash = link), link);
    for (const step of steps) await (step.click ? click(step.click) : step.hold ? page.keyboard.down(step.hold) : see(step));
    for (const { hold } of steps) if (hold) await page.keyboard.up(hold);
    await page.waitForFunction("window.colours > 3");
  }
  await page.evaluate(() => (location.hash = "#/"));
  await see(/Choose a game/);
  await page.reload();
  await see(new RegExp(`Choose a game(.*?Continue ){${PLAYS.length}}`, "s"));
  assert.deepEqual(problems, []);
});
