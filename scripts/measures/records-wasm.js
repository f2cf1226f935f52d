#!/usr/bin/env node
// Records of every game give the same states natively and in wasm. With --check, fewer of them.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";

const seeds = process.argv.includes("--check") ? 4 : 100;

/** @param {string} command */
const shell = (command) => execFileSync("bash", ["-c", command], { encoding: "utf8", maxBuffer: 1 << 28, stdio: ["ignore", "pipe", "inherit"] });

// These are the builds that `scripts/test` and `chains-wasm --check` make, so the library is not compiled again.
const native = shell(`cargo run --quiet --no-default-features --features cli --example records -- states ${seeds}`).trimEnd().split("\n");
shell(`source scripts/lib/toolchain.sh && use_wasm_toolchain &&
  cargo build --quiet --no-default-features --example records --profile quick --target "$wasm_target" --target-dir target/web`);

const { instance } = await WebAssembly.instantiate(readFileSync("target/web/wasm32-unknown-unknown/quick/examples/records.wasm"));
const { states, memory } = /** @type {{states: (seeds: number) => number, memory: WebAssembly.Memory}} */ (instance.exports);
const start = states(seeds);
const bytes = Buffer.from(memory.buffer, start);
const wasm = bytes.toString("utf8", 0, bytes.indexOf(0)).trimEnd().split("\n");

assert.equal(wasm.length, native.length);
const differing = native.filter((line, index) => line !== wasm[index]);
const games = new Set(native.map((line) => /\w+/.exec(line)?.[0]));
console.log(`${native.length - differing.length} of ${native.length} records give the same state natively and in wasm: ${[...games].join(", ")}`);
for (const line of differing) console.log(`differs: ${line.split("\t")[0]}`);
if (differing.length > 0) process.exitCode = 1;
