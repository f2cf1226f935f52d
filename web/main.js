// Downloads the program and starts it.

/* global PROGRAM */

import { watchAddress } from "./address.js";
import { watchDevice } from "./device.js";
import { download, unpack } from "./download.js";
import { imports } from "./host.js";
import { listenForInput } from "./input.js";
import { startLoop } from "./loop.js";
import { keepForOffline } from "./offline.js";
import { canvas } from "./page.js";
import { hidePanel, showCrash, showProgress, showTrouble } from "./panel.js";
import { fetchAllParts, linkTo, partInAddress } from "./parts.js";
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
  const part = partInAddress();
  let received = 0;
  const report = () => showProgress((received + (part?.received ?? 0)) / (PROGRAM.bytes + (part?.file.bytes ?? 0)));
  const downloading = download(PROGRAM, (count) => ((received = count), report())).then((packed) => unpack(PROGRAM, packed));
  // Without its part the program still starts, and asks for it again.
  const hasPart = part?.fetch(report).catch(() => null);
  watchStorage();
  const modules = await downloading.catch(() => null);
  if (!modules) return showTrouble("network");
  const [program, ...common] = await Promise.all(modules.map((bytes) => WebAssembly.compile(bytes))).catch(() => []);
  if (!program || !String.prototype.toWellFormed) return showTrouble("browser");

  Object.assign(importObject.env, imports);
  const instance = await WebAssembly.instantiate(program, importObject);
  await linkTo(instance, common);
  if (await hasPart) await part?.load();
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
  keepForOffline(fetchAllParts());
}

start().catch(showCrash);
