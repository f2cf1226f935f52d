#!/usr/bin/env node
// Soccer in wasm: a seed gives the same match as natively, and a day of play needs no more memory.

import { loadWasm, runNatively } from "../lib/example.js";

/** Each pairing of the five styles, twice. */
const COMPARED = 50;
/** Three-minute matches. */
const DAY = 480;

const native = runNatively("soccer_wasm", COMPARED).map(Number);
const { fingerprint, memory } = loadWasm("soccer_wasm");

const same = native.filter((expected, seed) => fingerprint(seed) === expected).length;
console.log(`${same} of ${COMPARED} matches are the same natively and in wasm, to the last bit of every tick`);

const before = memory.buffer.byteLength;
for (let match = 0; match < DAY; match++) fingerprint(COMPARED + match);
const after = memory.buffer.byteLength;
console.log(`memory: ${before / 1024} KB before a day of ${DAY} matches, and ${after / 1024} KB after`);

if (same !== COMPARED || after !== before) process.exitCode = 1;
