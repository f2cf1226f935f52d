// A smoke test in WebKitGTK, through the WebDriver in $WEBKIT_DRIVER or on PATH. It needs a display, such as Xvfb's.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { TIME_TO_SEE_MS } from "../../scripts/lib/browser.js";
import { serve } from "../../scripts/lib/server.js";
import { PLAYS, boxOf, read, watchPaint } from "./smoke.js";

const PATIENCE_MS = Number(process.env.PATIENCE_SECONDS ?? 60) * 1000;
/** WebDriver's codes for keys. */
const KEYS = { ArrowUp: "\uE013", ArrowDown: "\uE015" };

/** Tries a check until it passes, and fails with its last error. */
async function eventually(check) {
  for (const deadline = Date.now() + PATIENCE_MS; ; await sleep(100)) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}

/** The driver cannot choose a port for itself. */
async function freePort() {
  const { server, port } = await serve("dist");
  await once(server.close(), "close");
  return port;
}

/** Starts the browser until the test ends, and returns a function that posts a command to it. */
async function startWebKit(context) {
  const port = await freePort();
  const driver = spawn(process.env.WEBKIT_DRIVER ?? "WebKitWebDriver", ["--host=127.0.0.1", `--port=${port}`], { stdio: "ignore" });
  await once(driver, "spawn");
  const ask = async (method, path, body) => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body), signal: AbortSignal.timeout(PATIENCE_MS) });
    const { value } = await response.json();
    assert.ok(response.ok, `${path}: ${value?.error} ${value?.message}`);
    return value;
  };
  let session = "";
  context.after(() => ask("DELETE", session).finally(() => driver.kill()));
  await eventually(() => ask("GET", "/status"));
  session = `/session/${(await ask("POST", "/session", { capabilities: {} })).sessionId}`;
  return (command, body = {}) => ask("POST", `${session}/${command}`, body);
}

/** Runs in the page: keeps whatever goes wrong from here on. */
function watchProblems() {
  window.problems = [];
  addEventListener("error", (event) => window.problems.push(event.message));
  addEventListener("unhandledrejection", (event) => window.problems.push(String(event.reason)));
  console.warn = console.error = (...words) => window.problems.push(words.join(" "));
}

test("each game is drawn, played and saved in WebKit", async (context) => {
  const { server, port } = await serve("dist");
  context.after(() => server.close());
  const command = await startWebKit(context);
  const evaluate = (expression) => command("execute/sync", { script: `return ${expression}`, args: [] });
  const see = (pattern) => eventually(async () => assert.match(await evaluate(`(${read})()`), pattern));
  const key = (type, name) => command("actions", { actions: [{ type: "key", id: "keyboard", actions: [{ type, value: KEYS[name] }] }] });
  const click = async (name) => {
    await sleep(TIME_TO_SEE_MS);
    const { x, y, width, height } = await evaluate(boxOf(name));
    const move = { type: "pointerMove", x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
    const actions = [move, { type: "pointerDown", button: 0 }, { type: "pointerUp", button: 0 }];
    await command("actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
  };

  await command("url", { url: `http://127.0.0.1:${port}/` });
  await see(/Choose a game/);
  await evaluate(`(${watchPaint})(), (${watchProblems})()`);
  for (const [link, ...steps] of PLAYS) {
    await evaluate(`location.hash = ${JSON.stringify(link)}`);
    for (const step of steps) await (step.click ? click(step.click) : step.hold ? key("keyDown", step.hold) : see(step));
    for (const { hold } of steps) if (hold) await key("keyUp", hold);
    await eventually(async () => assert.ok(await evaluate("window.colours > 3"), `${link} is not drawn`));
  }
  await evaluate(`location.hash = "#/"`);
  await see(/Choose a game/);
  assert.deepEqual(await evaluate("window.problems"), []);
  await command("refresh");
  await see(new RegExp(`Choose a game(.*?Continue ){${PLAYS.length}}`, "s"));
});
