#!/usr/bin/env node
// Level 5 in wasm on solved positions: which wins it keeps, and how long it thinks.

import { SLICE, check, cpuMilliseconds, percent, solvedPositions, think } from "../lib/shogi.js";

const BANDS = [
  { name: "13 plies or fewer", from: 1, to: 13, target: 1 },
  { name: "15 to 19 plies", from: 15, to: 19, target: 0.91 },
  { name: "21 plies or more", from: 21, to: Infinity, target: 0.91 },
];
const MAX_REPLY_MILLISECONDS = 1000;
const MAX_SLICE_MILLISECONDS = 4;

const wins = solvedPositions().filter(({ outcome }) => outcome === "win");
/** @type {{ milliseconds: number, nodes: number }[]} */
const replies = [];
for (const { name, from, to, target } of BANDS) {
  const band = wins.filter(({ plies }) => plies >= from && plies <= to);
  const kept = band.filter(({ fen, keeping }) => {
    const before = cpuMilliseconds();
    const { move, nodes } = think({ fen, moves: [] }, { level: 5, seed: 0 });
    replies.push({ milliseconds: cpuMilliseconds() - before, nodes });
    return keeping.includes(move);
  });
  const share = kept.length / band.length;
  check(`wins of ${name}: keeps ${kept.length} of ${band.length}, ${percent(share)}`, share >= target);
}

const slowest = Math.max(...replies.map(({ milliseconds }) => milliseconds));
check(`slowest reply: ${slowest.toFixed(0)} ms of CPU`, slowest < MAX_REPLY_MILLISECONDS);
const milliseconds = replies.reduce((sum, reply) => sum + reply.milliseconds, 0);
const slice = (SLICE * milliseconds) / replies.reduce((sum, reply) => sum + reply.nodes, 0);
check(`mean slice of ${SLICE} nodes: ${slice.toFixed(2)} ms of CPU`, slice < MAX_SLICE_MILLISECONDS);
