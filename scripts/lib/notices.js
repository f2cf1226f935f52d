// The licences of everything that the site carries, from the packages themselves.

import { existsSync, readFileSync, readdirSync, statSync } from "node:fs";
import { dirname, join } from "node:path";

/**
 * @typedef {object} Metadata What `cargo metadata` prints.
 * @property {{id: string, name: string, version: string, license: string | null, manifest_path: string}[]} packages
 * @property {{root: string, nodes: {id: string, deps: {pkg: string, dep_kinds: {kind: string | null}[]}[]}[]}} resolve
 */

/**
 * A package's licence files; of a choice between MIT and Apache, the MIT one.
 * @param {string} folder
 */
function licenceOf(folder) {
  const all = readdirSync(folder, { recursive: true, encoding: "utf8" });
  const files = all.filter((file) => /^(licen[sc]e|copying)/i.test(file) && statSync(`${folder}/${file}`).isFile());
  const hasMit = files.some((file) => /mit/i.test(file));
  const chosen = files.filter((file) => !(hasMit && /apache/i.test(file)));
  return chosen.map((file) => readFileSync(`${folder}/${file}`, "utf8").trim()).join("\n\n");
}

/**
 * The title and licence of an npm package and of all that it depends on, types apart.
 * @param {string} root
 */
function nodeEntries(root) {
  const folders = new Set([`node_modules/${root}`]);
  const entries = [];
  for (const folder of folders) {
    const { name, version, license, dependencies = {} } = JSON.parse(readFileSync(`${folder}/package.json`, "utf8"));
    entries.push([`${name} ${version} (${license})`, licenceOf(folder)]);
    for (const needed of Object.keys(dependencies).filter((name) => !name.startsWith("@types/"))) {
      // npm puts a package in the nearest node_modules that has no other version of it.
      let above = folder;
      while (above !== "." && !existsSync(`${above}/node_modules/${needed}`)) above = dirname(above);
      folders.add(join(above, "node_modules", needed));
    }
  }
  return entries;
}

/** MQTT.js's build for browsers ends with the notices of the stand-ins for Node's modules that it holds. */
function mqttNotices() {
  return readFileSync("node_modules/mqtt/dist/mqtt.esm.js", "utf8").split("/*! Bundled license information:")[1].replace(/\*\/\s*$/, "").trim();
}

/** @param {Metadata} metadata */
export function notices({ packages, resolve }) {
  const linked = new Set([resolve.root]);
  for (const id of linked) {
    const dependencies = resolve.nodes.find((node) => node.id === id)?.deps ?? [];
    for (const { pkg, dep_kinds } of dependencies) if (dep_kinds.some(({ kind }) => kind === null)) linked.add(pkg);
  }
  const decoder = JSON.parse(readFileSync("node_modules/xz-decompress/package.json", "utf8"));
  const entries = [
    ...packages
      .filter(({ id }) => linked.has(id))
      .map(({ name, version, license, manifest_path }) => [`${name} ${version} (${license})`, licenceOf(dirname(manifest_path))]),
    [`xz-decompress ${decoder.version} (${decoder.license}), ${decoder.homepage}`, licenceOf("node_modules/xz-decompress")],
    ...nodeEntries("mqtt"),
    ["Also in mqtt's build for browsers", mqttNotices()],
    ["Zen Maru Gothic (OFL-1.1)", readFileSync("assets/font/OFL.txt", "utf8").trim()],
  ];
  return entries.map(([title, text]) => `== ${title}\n\n${text}\n`).join("\n");
}
