#!/usr/bin/env node
// Soccer in wasm: a seed gives the same match as natively, and a day of play needs no more memory.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";

/** Each pairing of the five styles, twice. */
const COMPARED = 50;
/** Three-minute matches. */
const DAY = 480;

const root = new URL("../../", import.meta.url);
/** @param {string} command */
const shell = (command) => execFileSync("bash", ["-c", command], { cwd: root, encoding: "utf8" });
const example = "--quiet --no-default-features --example soccer_wasm";

const native = shell(`cargo run ${example} --features cli -- ${COMPARED}`).trim().split("\n").map(Number);
shell(`source scripts/lib/toolchain.sh && use_wasm_toolchain &&
  cargo build ${example} --profile site --target "$wasm_target" --target-dir target/web`);
const bytes = readFileSync(new URL("target/web/wasm32-unknown-unknown/site/examples/soccer_wasm.wasm", root));
const { instance } = await WebAssembly.instantiate(bytes);
const { fingerprint, memory } = /** @type {{ fingerprint: (seed: number) => number, memory: WebAssembly.Memory }} */ (
  instance.exports
);

const same = native.filter((expected, seed) => fingerprint(seed) === expected).length;
console.log(`${same} of ${COMPARED} matches are the same natively and in wasm, to the last bit of every tick`);

const before = memory.buffer.byteLength;
for (let match = 0; match < DAY; match++) fingerprint(COMPARED + match);
const after = memory.buffer.byteLength;
console.log(`memory: ${before / 1024} KB before a day of ${DAY} matches, and ${after / 1024} KB after`);

if (same !== COMPARED || after !== before) process.exitCode = 1;
