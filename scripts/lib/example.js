// Runs the programs in examples/, through which the measures reach the engines.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";

const root = new URL("../../", import.meta.url);

/** @param {string} command */
const shell = (command) => execFileSync("bash", ["-c", command], { cwd: root, encoding: "utf8", maxBuffer: 1 << 28, stdio: ["ignore", "pipe", "inherit"] });

/**
 * The lines that an example prints natively.
 * @param {string} name
 * @param {string | number} parameters
 * @param {string} build cargo's flags
 */
export function runNatively(name, parameters, build = "--no-default-features --features cli") {
  return shell(`cargo run --quiet ${build} --example ${name} -- ${parameters}`).trimEnd().split("\n");
}

/**
 * What an example that needs the games' scenes prints. It is built as the scene tests are.
 * @param {string} name
 */
export function runWithScenes(name) {
  return shell(`cargo run --quiet --config profile.dev.package.goraku.opt-level=1 --example ${name}`);
}

/**
 * An example's exports in wasm.
 * @param {string} name
 * @param {"site" | "quick" | "fastest"} profile
 */
export function loadWasm(name, profile = "site") {
  // A quick build shares the site's library, and so imports the page's functions, which no engine calls.
  const features = profile === "quick" ? "--features gui" : "";
  const env = new Proxy({}, { get: (_, name) => () => assert.fail(`An engine called ${String(name)}`) });
  shell(`source scripts/lib/toolchain.sh && build_wasm ${profile} --quiet ${features} --example ${name}`);
  const bytes = readFileSync(new URL(`target/web/wasm32-unknown-unknown/${profile}/examples/${name}.wasm`, root));
  const { exports } = new WebAssembly.Instance(new WebAssembly.Module(bytes), { env });
  return /** @type {Record<string, (...values: number[]) => number> & {memory: WebAssembly.Memory}} */ (exports);
}
