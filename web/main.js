// Downloads the program and starts it.

import { watchAddress } from "./address.js";
import { watchDevice } from "./device.js";
import { download } from "./download.js";
import { imports } from "./host.js";
import { listenForInput } from "./input.js";
import { startLoop } from "./loop.js";
import { keepForOffline } from "./offline.js";
import { canvas } from "./page.js";
import { hidePanel, showCrash, showTrouble } from "./panel.js";
import { unlockSoundOnGestures } from "./sound.js";
import { watchStorage } from "./storage.js";

/**
 * gl.js would pass events straight into the program, even in the middle of a frame, as when that frame gives the
 * window the focus. The program cannot be entered twice, and gets its input from input.js, so these are cut off.
 */
const LOADER_EVENTS = /^(focus|touch|key_|mouse_|raw_mouse_|on_)/;

async function start() {
  // The first call fixes the options: opaque, and smoothed by our own shader.
  if (!canvas.getContext("webgl", { alpha: false, antialias: false, depth: false })) return showTrouble("webgl");
  canvas.addEventListener("webglcontextlost", () => showTrouble("context"));
  const downloading = download().catch(() => null);
  watchStorage();
  const bytes = await downloading;
  if (!bytes) return showTrouble("network");
  const program = await WebAssembly.compile(bytes).catch(() => null);
  if (!program || !String.prototype.toWellFormed) return showTrouble("browser");

  Object.assign(importObject.env, imports);
  const instance = await WebAssembly.instantiate(program, importObject);
  const exports = Object.entries(instance.exports).map(([name, value]) => [name, LOADER_EVENTS.test(name) ? () => {} : value]);
  wasm_exports = Object.fromEntries(exports);
  wasm_memory = wasm_exports.memory;
  addEventListener("error", (event) => {
    if (event.error instanceof WebAssembly.RuntimeError) showCrash(event.error);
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

start().catch(showCrash);
