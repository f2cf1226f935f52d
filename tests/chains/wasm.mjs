// Checks the wasm build of the Chains engine. Given the native time of a resolve, it also times it.
// `scripts/measures/chains-wasm` builds the module and runs this.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

const MOST_SLOWDOWN = 2;
const MOST_TICK_MS = 6;
const MOST_METER_MS = 1;

const [modulePath, nativeNanoseconds] = process.argv.slice(2);
// A quick build shares the site's library, and so imports the page's functions, which the engine never calls.
const env = new Proxy({}, { get: (_, name) => () => assert.fail(`The engine called ${name}`) });
const wasm = (await WebAssembly.instantiate(readFileSync(modulePath), { env })).instance.exports;
const data = (name) => readFileSync(new URL(`../data/chains/${name}`, import.meta.url), "utf8").trim();

function buffer(length) {
  // Growing the buffer may replace the memory, so the address comes first.
  const address = wasm.buffer(length);
  return new Uint8Array(wasm.memory.buffer, address, length);
}

const send = (text) => new TextEncoder().encodeInto(text, buffer(text.length));
const receive = (length) => new TextDecoder().decode(buffer(length));

function resolve(rows) {
  send(rows.map(([field]) => field).join("\n"));
  return receive(wasm.resolve()).split("\n");
}

// CPU time, since a busy machine interrupts most ticks.
function milliseconds(work) {
  const start = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

// The time of each tick of a game between computers.
function play(link) {
  send(link);
  wasm.open_link();
  const times = [];
  for (let playing = true; playing; ) times.push(milliseconds(() => (playing = wasm.tick())));
  return times;
}

const rows = data("fields.tsv")
  .split(/\r?\n/)
  .slice(1)
  .map((line) => line.split("\t"));
resolve(rows).forEach((answer, index) => assert.equal(answer, rows[index].slice(1).join("\t"), rows[index][0]));
console.log(`wasm resolves all ${rows.length} reference fields`);

const match = data("match.txt");
play(match.split("&moves=")[0]);
assert.equal(receive(wasm.game_link()), match);
console.log("wasm plays the reference match move for move");

if (nativeNanoseconds) {
  // Everything here is deterministic, so the quickest run is the one that was disturbed least.
  const { length } = resolve(rows.filter(([field]) => !field.includes("P")));
  const passes = Array.from({ length: 1000 }, () => {
    const start = performance.now();
    wasm.resolve_again();
    return performance.now() - start;
  });
  const nanoseconds = (Math.min(...passes) * 1e6) / length;
  const slowdown = nanoseconds / Number(nativeNanoseconds);
  console.log(`a resolve: ${nanoseconds.toFixed(0)} ns, ${slowdown.toFixed(2)} times native`);

  const ticks = ["seed=1", "seed=2&colours=5", "seed=3&colours=3"].flatMap((keys) => {
    const runs = Array.from({ length: 2 }, () => play(`#/chains?players=cpu5,cpu5&wins=1&${keys}`));
    return runs[0].map((_, tick) => Math.min(...runs.map((run) => run[tick])));
  });
  const [longest, mean] = [Math.max(...ticks), ticks.reduce((sum, time) => sum + time) / ticks.length];
  console.log(`a tick of two level 5s: ${mean.toFixed(2)} ms, at most ${longest.toFixed(2)} over ${ticks.length}`);

  const meters = [];
  send("#/chains?players=cpu5,cpu5&wins=2&seed=4");
  wasm.open_link();
  while (wasm.tick()) {
    const placements = wasm.meter();
    const start = performance.now();
    for (let pass = 0; pass < 10; pass++) wasm.meter();
    if (placements > 0) meters.push((performance.now() - start) / 10 / placements);
  }
  const slowest = Math.max(...meters);
  console.log(`the meter: at most ${slowest.toFixed(3)} ms a placement over ${meters.length} fields`);
  assert.ok(slowdown <= MOST_SLOWDOWN && longest <= MOST_TICK_MS && meters.length > 0 && slowest <= MOST_METER_MS);
}
