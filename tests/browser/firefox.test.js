// A smoke test in Firefox: the one in $FIREFOX, or on PATH. Its software WebGL needs a display, such as Xvfb's.

import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { test } from "node:test";
import puppeteer from "puppeteer-core";
import { SIZES } from "../../scripts/lib/browser.js";
import { serve } from "../../scripts/lib/server.js";

/** For each game: its link, then in turn what to wait for on screen and a button to click or a key to hold. */
const PLAYS = [
  ["#/shogi?opponent=1", /Your move/, { click: /^b2/ }, /can go to b3/, { click: /^b3/ }, /Your/],
  ["#/concentration?seed=7&cards=12", /card 1, face down/, { click: /^card 1,/ }, /card 1, \w+ of/],
  ["#/chains?seed=775", /Pair \d/, { hold: "ArrowDown" }, /Column 3: \w+, \w+/],
  ["#/soccer?seed=7&home=owls&away=bees", /Clock/, { hold: "ArrowUp" }, /You are playing for Plum Owls.*Clock: 0:0[1-9]/s],
  ["#/tactics?map=goal_rout/....../soldier_a1/raider_f1", /a1, soldier/, { click: /^a1/ }, /steps left/, { click: /^b1/ }, /Tap again/, { click: /^b1/ }, /b1, soldier/],
];

/** Runs in the page: keeps the number of colours along the middle of the last frame. */
function watchPaint() {
  const clear = WebGLRenderingContext.prototype.clear;
  const count = (gl) => {
    const row = new Uint8Array(4 * gl.drawingBufferWidth);
    gl.readPixels(0, gl.drawingBufferHeight >> 1, gl.drawingBufferWidth, 1, gl.RGBA, gl.UNSIGNED_BYTE, row);
    window.colours = new Set(new Uint32Array(row.buffer)).size;
  };
  WebGLRenderingContext.prototype.clear = function (...given) {
    clear.apply(this, given);
    if (!(window.colours > 3)) queueMicrotask(() => count(this));
  };
  addEventListener("popstate", () => (window.colours = 0));
}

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

  const read = () => ["trouble", "status", "outline"].map((id) => document.getElementById(id).textContent).join("\n");
  const see = (pattern) =>
    page.waitForFunction(`${pattern}.test((${read})())`).catch(async () => assert.fail(`${pattern} is not in: ${await page.evaluate(read)}`));
  const click = async (name) => {
    const find = `[...document.querySelectorAll("#outline button")].find((button) => ${name}.test(button.textContent))`;
    const { x, y, width, height } = await page.evaluate(`${find}.getBoundingClientRect().toJSON()`);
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
