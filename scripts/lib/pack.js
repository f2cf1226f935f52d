// Packs a compiled program and web/ into a site: a page that holds its scripts, and a program named
// after its contents. A page therefore cannot meet a file of another version.
//
// usage: node pack.js WASM FOLDER XZ_LEVEL < CARGO_METADATA

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { build, transformSync } from "esbuild";
import { notices } from "./notices.js";

const [wasm, folder, level] = process.argv.slice(2);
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

// The last two settings suit wasm, in which a byte depends on the one before and nothing is aligned.
const program = execFileSync("xz", ["--stdout", "--check=crc32", `--lzma2=preset=${level},dict=4MiB,nice=273,lc=4,pb=0`, wasm], { maxBuffer: 1 << 28 });
const name = `goraku-${hash(program).toString("hex", 0, 6)}.wasm.xz`;

/** @type {Record<string, string>} */
const slots = {
  description: JSON.parse(read("web/manifest.json")).description,
  // Link previews and links shared from a frame want a whole address; everything else is relative.
  address: process.env.SITE_URL ? new URL(process.env.SITE_URL.replace(/\/?$/, "/")).href : "",
  program: name,
  bytes: String(program.length),
  style: await bundle("web/style.css"),
  loader: transformSync(read(`${dirname(miniquad)}/js/gl.js`), { minify: true }).code,
  script: await bundle("web/main.js"),
};
const sources = ["index.html", "worker/sw.js", ...COPIED].map((file) => read(`web/${file}`));
slots.version = hash(JSON.stringify([slots, sources])).toString("hex", 0, 6);

mkdirSync(folder, { recursive: true });
writeFileSync(`${folder}/${name}`, program);
writeFileSync(`${folder}/index.html`, read("web/index.html").replace(/\{\{(\w+)\}\}/g, (_, slot) => slots[slot]));
const define = {
  VERSION: JSON.stringify(slots.version),
  PROGRAM: JSON.stringify({ name, integrity: `sha256-${hash(program).toString("base64")}` }),
};
writeFileSync(`${folder}/sw.js`, await bundle("web/worker/sw.js", { define }));
writeFileSync(`${folder}/licences.txt`, notices(metadata));
for (const file of COPIED) copyFileSync(`web/${file}`, `${folder}/${file}`);
