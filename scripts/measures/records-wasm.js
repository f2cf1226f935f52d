#!/usr/bin/env node
// Records of every game give the same states natively and in wasm, and a room's games in real time the same checksums.
// With --check, fewer of them.

import assert from "node:assert/strict";
import { loadWasm, runNatively } from "../lib/example.js";

const seeds = process.argv.includes("--check") ? 4 : 100;

// These are the builds that `scripts/test` makes, so the library is not compiled again.
const native = runNatively("records", `states ${seeds}`, "--config profile.dev.package.goraku.opt-level=1");
const { states, memory } = loadWasm("records", "quick");
const start = states(seeds);
const bytes = Buffer.from(memory.buffer, start);
const wasm = bytes.toString("utf8", 0, bytes.indexOf(0)).trimEnd().split("\n");

assert.equal(wasm.length, native.length);
const differing = native.filter((line, index) => line !== wasm[index]);
const games = new Set(native.map((line) => /\w+( in a room)?/.exec(line)?.[0]));
console.log(`${native.length - differing.length} of ${native.length} records give the same state natively and in wasm: ${[...games].join(", ")}`);
for (const line of differing) console.log(`differs: ${line.split("\t")[0]}`);
if (differing.length > 0) process.exitCode = 1;
