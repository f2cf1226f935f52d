#!/usr/bin/env node
// Each engine in wasm as the site builds it, against the same engine at the compiler's fastest setting.
// The two take turns at the same jobs and each job's best time counts, so a busy machine hinders both alike.

import { loadWasm } from "../lib/example.js";
import { check, percent, solvedPositions } from "../lib/shogi.js";

/** @typedef {ReturnType<typeof loadWasm>} Engine */

const ROUNDS = 5;
const openings = solvedPositions().filter(({ outcome }) => outcome === "draw");

/**
 * Each engine's job, and the least share of the fastest speed that it must reach. Only shogi's
 * search has been matched against a clock, so only there does speed decide a score.
 * @type {Record<string, { least: number, run: (engine: Engine, job: number) => void }>}
 */
const ENGINES = {
  shogi: {
    least: 0.95,
    run(engine, job) {
      for (const byte of Buffer.from(`#/shogi?fen=${openings[job].fen}`)) engine.push_byte(byte);
      engine.open_link();
      while (engine.pop_byte());
      engine.begin_search(5, 0, 200_000);
      while (!engine.step_search(2000));
    },
  },
  chains: {
    least: 0.75,
    run(engine, job) {
      const link = Buffer.from(`#/chains?players=cpu5,cpu5&wins=1&seed=${job}`);
      const address = engine.buffer(link.length);
      new Uint8Array(engine.memory.buffer).set(link, address);
      engine.open_link();
      for (let tick = 0; tick < 600 && engine.tick(); tick++);
    },
  },
  soccer: { least: 0.75, run: (engine, job) => void engine.fingerprint(job) },
  tactics: {
    least: 0.75,
    run(engine, job) {
      for (engine.begin(1, job); engine.step() === 0; );
    },
  },
};

for (const [game, { least, run }] of Object.entries(ENGINES)) {
  const builds = [loadWasm(`${game}_wasm`, "site"), loadWasm(`${game}_wasm`, "fastest")];
  const times = builds.map(() => Array(10).fill(Infinity));
  for (let round = 0; round < ROUNDS; round++) {
    for (const job of times[0].keys()) {
      for (const [index, engine] of builds.entries()) {
        const before = performance.now();
        run(engine, job);
        times[index][job] = Math.min(times[index][job], performance.now() - before);
      }
    }
  }
  const [site, fastest] = times.map((each) => each.reduce((sum, time) => sum + time));
  check(`${game}: ${percent(fastest / site)} of the fastest build's speed`, fastest / site >= least);
}
