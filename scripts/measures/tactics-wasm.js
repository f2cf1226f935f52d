#!/usr/bin/env node
// Tactics in wasm, built as the site is: hints, skirmishes and expeditions' battles are the same as natively, and quick.

import { loadWasm, runNatively } from "../lib/example.js";

const KINDS = [
  { name: "easy skirmish", count: 100 },
  { name: "normal skirmish", count: 100 },
  { name: "hard skirmish", count: 100 },
  { name: "hint", count: 15 },
  { name: "hint on 64 × 64", count: 15 },
  { name: "easy expedition's battle", count: 210 },
  { name: "normal expedition's battle", count: 210 },
  { name: "hard expedition's battle", count: 210 },
];
const COMPARED = 15;
const MAX_SECONDS = 2;
/** All but one step in a thousand must fit in half a frame. */
const MAX_STEP_MS = 8;

const native = runNatively("tactics_wasm", COMPARED);
const { begin, step } = loadWasm("tactics_wasm");

/**
 * @param {number} kind
 * @param {number} number
 */
function time(kind, number) {
  const steps = [];
  let fingerprint = 0;
  begin(kind, number);
  while (fingerprint === 0) {
    const start = process.cpuUsage();
    fingerprint = step();
    const { user, system } = process.cpuUsage(start);
    steps.push((user + system) / 1000);
  }
  return { fingerprint, steps, seconds: steps.reduce((sum, ms) => sum + ms, 0) / 1000 };
}

for (const [kind, { name, count }] of KINDS.entries()) {
  const runs = Array.from({ length: count }, (_, number) => time(kind, number));
  const same = native[kind].split(" ").filter((expected, number) => runs[number].fingerprint === Number(expected));
  const seconds = runs.reduce((sum, run) => sum + run.seconds, 0);
  const steps = runs.flatMap((run) => run.steps).sort((a, b) => a - b);
  const slowStep = steps[Math.floor(steps.length * 0.999)];
  const worst = Math.max(...runs.map((run) => run.seconds));
  console.log(
    `${name}: mean ${(seconds / count).toFixed(2)} s, worst ${worst.toFixed(2)} s of ${count}; ` +
      `${((1000 * seconds) / steps.length).toFixed(2)} ms a step, 99.9% within ${slowStep.toFixed(1)} ms; ` +
      `${same.length} of ${COMPARED} as native`,
  );
  if (worst > MAX_SECONDS || slowStep > MAX_STEP_MS || same.length < COMPARED) process.exitCode = 1;
}
