// Downloads the program and starts it.

import { watchAddress } from "./address.js";
import { watchDevice } from "./device.js";
import { download } from "./download.js";
import { imports } from "./host.js";
import { listenForInput } from "./input.js";
import { startLoop } from "./loop.js";
import { keepForOffline } from "./offline.js";
import { canvas } from "./page.js";
import { hidePanel, showTrouble } from "./panel.js";
import { unlockSoundOnGestures } from "./sound.js";

async function start() {
  // The first call fixes the options: opaque, and smoothed by our own shader.
  if (!canvas.getContext("webgl", { alpha: false, antialias: false, depth: false })) return showTrouble("webgl");
  canvas.addEventListener("webglcontextlost", () => showTrouble("context"));
  const bytes = await download().catch(() => null);
  if (!bytes) return showTrouble("network");
  const program = await WebAssembly.compile(bytes).catch(() => null);
  if (!program || !String.prototype.toWellFormed) return showTrouble("browser");

  Object.assign(importObject.env, imports);
  const instance = await WebAssembly.instantiate(program, importObject);
  wasm_exports = /** @type {GorakuExports} */ (/** @type {unknown} */ (instance.exports));
  wasm_memory = wasm_exports.memory;
  addEventListener("error", (event) => {
    if (event.error instanceof WebAssembly.RuntimeError) showTrouble("crash");
  });
  unlockSoundOnGestures();
  listenForInput();
  watchAddress();
  wasm_exports.main();
  startLoop();
  watchDevice();
  hidePanel();
  keepForOffline();
}

start().catch((error) => {
  console.error(error);
  showTrouble("crash");
});
