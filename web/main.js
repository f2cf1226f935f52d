// Downloads the program and starts it.

import { watchAddress } from "./address.js";
import { watchDevice } from "./device.js";
import { imports } from "./host.js";
import { listenForInput } from "./input.js";
import { startLoop } from "./loop.js";
import { canvas, element } from "./page.js";
import { hidePanel, showProgress, showTrouble } from "./panel.js";
import { unlockSoundOnGestures } from "./sound.js";

async function download() {
  const response = await fetch(/** @type {HTMLLinkElement} */ (element("program")).href);
  if (!response.ok || !response.body) throw new Error(`goraku.wasm: ${response.status}`);
  // The build writes the size into the page, because Content-Length counts compressed bytes.
  const total = Number(document.body.dataset.wasmBytes);
  let received = 0;
  const counter = new TransformStream({
    transform(chunk, controller) {
      received += chunk.length;
      showProgress(received / total);
      controller.enqueue(chunk);
    },
  });
  const bytes = await new Response(response.body.pipeThrough(counter)).arrayBuffer();
  if (received !== total) throw new Error("goraku.wasm is cut short, or from another build");
  return bytes;
}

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
}

start().catch((error) => {
  console.error(error);
  showTrouble("crash");
});
