#!/usr/bin/env node
// The native window, on a display of its own, opens a page's invitation and plays Animal Shogi with it to the end.
// With --built, dist/ and target/debug/goraku are used as they are.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { setTimeout } from "node:timers/promises";
import { RELAY_PATH } from "../lib/broker.js";
import { launch } from "../lib/browser.js";
import { buildSite } from "../lib/figures.js";

buildSite();
if (!process.argv.includes("--built")) {
  execFileSync("cargo", ["build", "--locked", "--config", "profile.dev.package.goraku.opt-level=1"], { stdio: "inherit" });
}

const folder = mkdtempSync(`${tmpdir()}/goraku-window-`);
/** @type {import("node:child_process").ChildProcess[]} */
const children = [];
process.once("exit", () => (children.reverse().forEach((child) => child.kill()), rmSync(folder, { recursive: true })));
const display = spawn("Xvfb", ["-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x800x24"]);
children.push(display);
const DISPLAY = `:${String((await once(display.stdout, "data"))[0]).trim()}`;
const env = { ...process.env, DISPLAY, XDG_DATA_HOME: folder, XDG_CONFIG_HOME: folder, LANG: "C.UTF-8", LIBGL_ALWAYS_SOFTWARE: "1" };

/** @param {string} command */
const xdotool = (command) => execFileSync("xdotool", command.split(" "), { env, encoding: "utf8", timeout: 60_000 }).trim();

/**
 * Repeats something until one of the window's saves holds a text.
 * @param {string} text
 */
async function untilSaved(text, act = () => {}) {
  const saves = () => readdirSync(`${folder}/goraku`).filter((name) => name.startsWith("room."));
  for (let attempt = 0; attempt < 60; attempt++) {
    act();
    await setTimeout(1000);
    if (saves().some((name) => readFileSync(`${folder}/goraku/${name}`, "utf8").includes(text))) return;
  }
  assert.fail(`No save of the window holds ${text}`);
}

const site = await launch("dist", { hasRelay: true });
const page = await site.visitor({ reducedMotion: "reduce" });
await page.stopPainting();
await page.open("#/room?game=shogi");
await page.waitForStatus(/Waiting for a friend/);
const [invitation, relay] = [site.url + (await page.address()), new URL(RELAY_PATH, site.url.replace("http", "ws")).href];
children.push(spawn("target/debug/goraku", ["open", invitation, "--relay", relay], { env, stdio: "inherit" }));
await page.waitForStatus(/Your turn/);
const window = xdotool("search --sync --onlyvisible --name ^Goraku$");
xdotool(`windowfocus --sync ${window}`);

await page.drag(/^b2,/, /^b3,/);
await untilSaved("b2b3");
// The second player's own side is nearest, so these are the middles of a4 and a3 in a window of 1100 by 740.
await untilSaved("a4a3", () => xdotool(`mousemove --window ${window} 578 610 mousedown 1 mousemove --window ${window} 578 450 mouseup 1`));
await page.button("a3, second player's giraffe").waitFor();
await page.drag(/^b3,/, /^b4,/);
await page.waitForStatus(/You win/);
await untilSaved("b3b4");
assert.deepEqual(page.problems, []);
await site.close();
console.log("The window joined a page's room, and each had the other's moves.");
process.exit();
