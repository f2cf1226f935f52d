// Packs a compiled program and web/ into a site: a page that holds its scripts, and the program's files,
// which are named after their contents. A page therefore cannot meet a file of another version.
//
// usage: node pack.js SPLIT_PROGRAM FOLDER XZ_LEVEL < CARGO_METADATA

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { build, transformSync } from "esbuild";
import { notices } from "./notices.js";

const [split, folder, level] = process.argv.slice(2);
const COPIED = ["manifest.json", "icon.svg", "icon-192.png", "icon-512.png", "preview.png"];

/** @param {string} path */
const read = (path) => readFileSync(path, "utf8");

/** @param {string | Buffer} contents */
const hash = (contents) => createHash("sha256").update(contents).digest();

/**
 * The xz decoder imports Node's streams, but uses them only where the browser's are missing.
 * @type {import("esbuild").Plugin}
 */
const withoutNodeStreams = {
  name: "without-node-streams",
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^stream\/web$/ }, ({ path }) => ({ path, namespace: "nothing" }));
    onLoad({ filter: /./, namespace: "nothing" }, () => ({ contents: "" }));
  },
};

/**
 * @param {string} entry
 * @param {import("esbuild").BuildOptions} [options]
 */
async function bundle(entry, options) {
  const settings = { entryPoints: [entry], bundle: true, minify: true, plugins: [withoutNodeStreams], ...options };
  return (await build({ ...settings, charset: "utf8", legalComments: "none", write: false })).outputFiles[0].text;
}

/** @type {import("./notices.js").Metadata} */
const metadata = JSON.parse(readFileSync(0, "utf8"));
const miniquad = metadata.packages.find(({ name }) => name === "miniquad")?.manifest_path ?? "";

/** @type {Record<string, string>} */
const integrity = {};

/**
 * Writes wasm modules into one file of the site.
 * @param {string} stem
 * @param {string[]} names
 * @returns {ProgramFile}
 */
function pack(stem, names) {
  const modules = names.map((name) => readFileSync(`${split}/${name}.wasm`));
  // The last two settings suit wasm, in which a byte depends on the one before and nothing is aligned.
  const flags = ["--stdout", "--check=crc32", `--lzma2=preset=${level},dict=4MiB,nice=273,lc=4,pb=0`];
  const packed = execFileSync("xz", flags, { input: Buffer.concat(modules), maxBuffer: 1 << 28 });
  const name = `${stem}-${hash(packed).toString("hex", 0, 6)}.wasm.xz`;
  writeFileSync(`${folder}/${name}`, packed);
  integrity[name] = `sha256-${hash(packed).toString("base64")}`;
  return { name, bytes: packed.length, modules: modules.map(({ length }) => length) };
}

mkdirSync(folder, { recursive: true });
const needs = read(`${split}/parts.txt`).trim().split("\n").map((line) => line.split(" "));
/** The part that another extends, as `chains_study` does `chains`. Any other is its own base. */
const baseOf = (/** @type {string} */ part) => part.split("_")[0];

/**
 * The file that a module travels in. The splitter makes a module for each set of parts that have code in common,
 * and apart these would pack badly and take a request each. Each goes in a file that comes before all of its parts.
 * @param {string} module
 */
function fileOf(module) {
  const [first, ...others] = needs.filter(([, ...modules]) => modules.includes(module)).map(([part]) => part);
  if (others.length === 0) return first;
  return others.every((other) => baseOf(other) === baseOf(first)) ? baseOf(first) : "goraku";
}

const allModules = [...new Set(needs.flatMap(([, ...modules]) => modules))];
const modulesIn = (/** @type {string} */ file) => allModules.filter((module) => fileOf(module) === file);
const program = pack("goraku", ["main", ...modulesIn("goraku")]);
// The page downloads them in this order, so every game can be played before any is extended.
const names = needs.map(([part]) => part).sort((a, b) => Number(a !== baseOf(a)) - Number(b !== baseOf(b)));
const parts = Object.fromEntries(names.map((part) => [part, pack(part, modulesIn(part))]));

const clientCode = Buffer.from(await bundle("web/mqtt.js", { format: "esm" }));
const client = { name: `mqtt-${hash(clientCode).toString("hex", 0, 6)}.js`, bytes: clientCode.length };
writeFileSync(`${folder}/${client.name}`, clientCode);

/** @type {Record<string, string>} */
const slots = {
  description: JSON.parse(read("web/manifest.json")).description,
  // Link previews and links shared from a frame want a whole address; everything else is relative.
  address: process.env.SITE_URL ? new URL(process.env.SITE_URL.replace(/\/?$/, "/")).href : "",
  program: program.name,
  style: await bundle("web/style.css"),
  loader: transformSync(read(`${dirname(miniquad)}/js/gl.js`), { minify: true }).code,
  script: await bundle("web/main.js", {
    define: { PROGRAM: JSON.stringify(program), PARTS: JSON.stringify(parts), MQTT_CLIENT: JSON.stringify(client) },
  }),
};
const sources = ["index.html", "worker/sw.js", ...COPIED].map((file) => read(`web/${file}`));
slots.version = hash(JSON.stringify([slots, sources])).toString("hex", 0, 6);

writeFileSync(`${folder}/index.html`, read("web/index.html").replace(/\{\{(\w+)\}\}/g, (_, slot) => slots[slot]));
const define = {
  VERSION: JSON.stringify(slots.version),
  INTEGRITY: JSON.stringify(integrity),
  MQTT_CLIENT: JSON.stringify({ name: client.name, integrity: `sha256-${hash(clientCode).toString("base64")}` }),
};
writeFileSync(`${folder}/sw.js`, await bundle("web/worker/sw.js", { define }));
writeFileSync(`${folder}/licences.txt`, notices(metadata));
for (const file of COPIED) copyFileSync(`web/${file}`, `${folder}/${file}`);
