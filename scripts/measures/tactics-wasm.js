#!/usr/bin/env node
// Tactics in wasm, built as the site is: hints and skirmishes are the same as natively, and quick.

import { loadWasm, runNatively } from "../lib/example.js";

const KINDS = [
  { name: "easy skirmish", count: 100 },
  { name: "normal skirmish", count: 100 },
  { name: "hard skirmish", count: 100 },
  { name: "hint", count: 15 },
  { name: "hint on 64 × 64", count: 15 },
];
const COMPARED = 15;
const MAX_SECONDS = 2;

const native = runNatively("tactics_wasm", COMPARED);
const { begin, step } = loadWasm("tactics_wasm");

/**
 * @param {number} kind
 * @param {number} number
 */
function time(kind, number) {
  const start = process.cpuUsage();
  let [fingerprint, steps] = [0, 0];
  for (begin(kind, number); fingerprint === 0; steps++) fingerprint = step();
  const { user, system } = process.cpuUsage(start);
  return { fingerprint, steps, seconds: (user + system) / 1e6 };
}

for (const [kind, { name, count }] of KINDS.entries()) {
  const runs = Array.from({ length: count }, (_, number) => time(kind, number));
  const same = native[kind].split(" ").filter((expected, number) => runs[number].fingerprint === Number(expected));
  const seconds = runs.reduce((sum, run) => sum + run.seconds, 0);
  const steps = runs.reduce((sum, run) => sum + run.steps, 0);
  const worst = Math.max(...runs.map((run) => run.seconds));
  console.log(
    `${name}: mean ${(seconds / count).toFixed(2)} s, worst ${worst.toFixed(2)} s of ${count}; ` +
      `${((1000 * seconds) / steps).toFixed(2)} ms a step; ${same.length} of ${COMPARED} as native`,
  );
  if (worst > MAX_SECONDS || same.length < COMPARED) process.exitCode = 1;
}
