#!/usr/bin/env node
// The monkey at length in every scene of dist/: monkey.js [--seeds 1,2,3,4] [--acts 150] [--scenes TEXT] [--built]

import { execFileSync } from "node:child_process";
import { parseArgs } from "node:util";
import { SIZES, launch } from "../lib/browser.js";
import { letLoose, prepare } from "../lib/monkey.js";
import { SCENES } from "../lib/scenes.js";

const { values } = parseArgs({
  options: {
    seeds: { type: "string", default: "1,2,3,4" },
    acts: { type: "string", default: "150" },
    scenes: { type: "string", default: "" },
    built: { type: "boolean", default: false },
  },
});
const [seeds, scenes] = [values.seeds.split(",").map(Number), SCENES.filter((scene) => scene.includes(values.scenes))];

if (!values.built) execFileSync("scripts/site", { stdio: "inherit" });
const site = await launch();
let broken = 0;
for (const seed of seeds) {
  for (const scene of scenes) {
    // The seed also picks the device, and whether the clock runs, so that input arrives while the computer thinks.
    const [hasTouch, locale] = [seed % 4 < 3, seed % 3 === 2 ? "ja-JP" : "en-GB"];
    const visitor = await site.visitor({ viewport: SIZES.small, hasTouch, locale });
    try {
      await prepare(visitor, seed % 2 === 1);
      await letLoose(visitor, scene, seed, Number(values.acts));
    } catch (error) {
      broken++;
      console.log(String(error));
    }
    await visitor.page.context().close();
  }
  console.log(`seed ${seed} is done`);
}
await site.close();
console.log(`${broken} faults in ${seeds.length * scenes.length} runs of ${values.acts} acts, over ${scenes.length} scenes`);
if (broken > 0 || scenes.length === 0) process.exitCode = 1;
