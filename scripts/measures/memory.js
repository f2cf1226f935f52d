#!/usr/bin/env node
// Memory stays flat over 30 minutes of Soccer and over 200 changes of scene. With --built, dist/ is used as it is.

import { SIZES, launch } from "../lib/browser.js";
import { buildSite } from "../lib/figures.js";
import { SCENES } from "../lib/scenes.js";

/** What each may grow by once warm. The program's heap grows in steps, and the browser keeps code that it compiles. */
const MOST_GROWTH = { "program, KB": 256, "JavaScript, KB": 500, "page elements": 0, listeners: 0, "WebGL objects": 0, "saves, KB": 40 };
/** The most that a frame catches up on. */
const FRAME_MS = 250;

/** Runs in the page. */
function countGlObjects() {
  const [gl, page] = /** @type {any[]} */ ([WebGLRenderingContext.prototype, window]);
  page.glObjects = 0;
  for (const kind of ["Buffer", "Texture", "Framebuffer", "Program"]) {
    for (const [name, change] of Object.entries({ [`create${kind}`]: 1, [`delete${kind}`]: -1 })) {
      gl[name] = new Proxy(gl[name], { apply: (...call) => ((page.glObjects += change), Reflect.apply(...call)) });
    }
  }
}

/**
 * Taken on one screen, so that elements compare.
 * @param {import("../lib/browser.js").Visitor} visitor
 * @returns {Promise<typeof MOST_GROWTH>}
 */
async function weigh(visitor) {
  await visitor.go("#/shogi?ladder=1");
  await visitor.hurry(4, FRAME_MS);
  await visitor.devtools.send("HeapProfiler.collectGarbage");
  const heap = await visitor.devtools.send("Runtime.getHeapUsage");
  const { nodes, jsEventListeners } = await visitor.devtools.send("Memory.getDOMCounters");
  return {
    "program, KB": Number(await visitor.page.evaluate("wasm_memory.buffer.byteLength")) / 1000,
    "JavaScript, KB": (heap.usedSize + heap.backingStorageSize) / 1000,
    "page elements": nodes,
    listeners: jsEventListeners,
    "WebGL objects": Number(await visitor.page.evaluate("glObjects")),
    "saves, KB": JSON.stringify(await visitor.saves()).length / 1000,
  };
}

/**
 * @param {string} name
 * @param {(visitor: import("../lib/browser.js").Visitor, share: number) => Promise<void>} use a share of the whole run
 */
async function measure(name, use) {
  const visitor = await site.visitor({ viewport: SIZES.small });
  await visitor.page.addInitScript(countGlObjects);
  await visitor.stopPainting();
  await visitor.stopClock();
  await visitor.open();
  // Sound starts with the first touch.
  await visitor.tap({ x: 1, y: 1 });
  await use(visitor, 1 / 3);
  const before = await weigh(visitor);
  await use(visitor, 1);
  const after = await weigh(visitor);
  console.log(`${name}, after a third as much to warm up`);
  for (const figure of /** @type {(keyof MOST_GROWTH)[]} */ (Object.keys(MOST_GROWTH))) {
    const isFlat = after[figure] - before[figure] <= MOST_GROWTH[figure];
    console.log(`  ${figure}: ${before[figure].toFixed()} to ${after[figure].toFixed()}${isFlat ? "" : " MISSED"}`);
    if (!isFlat) process.exitCode = 1;
  }
  if (visitor.problems.length > 0) throw new Error(visitor.problems.join("\n"));
  await visitor.page.context().close();
}

buildSite();
const site = await launch();
try {
  await measure("30 minutes of Soccer", async (visitor, share) => {
    await visitor.go("#/soccer");
    const address = () => visitor.page.evaluate("location.hash");
    const first = await address();
    await visitor.hurry((share * 30 * 60_000) / FRAME_MS, FRAME_MS);
    if ((await address()) === first) throw new Error("No match was finished");
  });
  await measure("200 changes of scene", async (visitor, share) => {
    for (let change = 0; change < share * 200; change++) {
      await visitor.go(SCENES[change % SCENES.length]);
      await visitor.hurry(8, FRAME_MS);
    }
  });
} finally {
  await site.close();
}
