// Reads which Rust source file takes names from which, following `pub use` to where a name is defined.

import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";

/**
 * @typedef {object} Module
 * @property {string} file
 * @property {Map<string, string[]>} names the path that each imported name stands for
 * @property {string[][]} globs the paths whose every name is imported
 * @property {string[][]} paths every path that it imports or spells out
 * @property {Set<string>} defined
 */

const COMMENTS_AND_LITERALS = /\/\/.*|\/\*[\s\S]*?\*\/|\br(#*)"[\s\S]*?"\1|"(?:\\[\s\S]|[^"\\])*"|'(?:\\.[^']*|[^'\\])'/gu;

/**
 * The paths in a `use` tree such as `a::{b, c as d}`.
 * @param {string} tree
 * @returns {string[]}
 */
function expand(tree) {
  const innermost = /([\w:]*)\{([^{}]*)\}/;
  let flat = tree.replace(/\s+as\s+/g, "=").replace(/\s/g, "");
  while (innermost.test(flat)) {
    flat = flat.replace(innermost, (_, prefix, /** @type {string} */ list) => list.split(",").filter(Boolean).map((item) => prefix + item).join());
  }
  return flat.split(",").map((path) => path.replace(/::self\b/, ""));
}

/**
 * @param {string} file
 * @param {string} source
 * @returns {Module}
 */
function parse(file, source) {
  const [code] = source.replace(COMMENTS_AND_LITERALS, " ").replace(/\bpub\(in [^)]*\)/g, "").split(/#\[cfg\(test\)\]\s*mod tests \{/);
  const definitions = code.matchAll(/\b(?:struct|enum|trait|type|const|static|fn|macro_rules!)\s+(\w+)|\b([A-Z][A-Z_\d]+):/g);
  /** @type {Module} */
  const module = { file, names: new Map(), globs: [], paths: [], defined: new Set([...definitions].map((found) => found[1] ?? found[2])) };
  const body = code.replace(/\buse\s+([^;]+);/g, (_, tree) => {
    for (const item of expand(tree)) {
      const [text, alias] = item.split("=");
      const path = text.split("::");
      if (path.at(-1) === "*") module.globs.push(path.slice(0, -1));
      else module.names.set(alias ?? path.at(-1), path);
      module.paths.push(path);
    }
    return "";
  });
  for (const [path] of body.matchAll(/(?<![\w:])[a-z_]\w*(?:::\w+)+/g)) module.paths.push(path.split("::"));
  return module;
}

/**
 * For each file under a folder, the other files that it takes names from, and the crates that it names.
 * @param {string} root
 * @returns {Map<string, {files: Set<string>, crates: Set<string>}>}
 */
export function readImports(root) {
  /** @type {Map<string, Module>} */
  const modules = new Map();
  for (const file of readdirSync(root, { recursive: true, encoding: "utf8" }).sort()) {
    if (!file.endsWith(".rs") || file === "main.rs" || /\btests\b/.test(file)) continue;
    const place = `crate/${file}`.replace(/(\/mod|\/lib)?\.rs$/, "");
    modules.set(place, parse(file, readFileSync(join(root, file), "utf8")));
  }

  /**
   * @param {string} place
   * @param {string} name the first of a path
   */
  const isOurs = (place, name) => ["crate", "self", "super"].includes(name) || modules.has(`${place}/${name}`);

  /**
   * The place of the module in which a path ends up, if it is one of ours.
   * @param {string} place
   * @param {string[]} path
   * @param {boolean} isInside whether the path has already led into this module
   * @returns {string | undefined}
   */
  function follow(place, [name, ...rest], isInside = false) {
    const module = modules.get(place);
    if (!module || name === undefined) return place;
    if (name === "crate") return follow("crate", rest, true);
    if (name === "self") return follow(place, rest, true);
    if (name === "super") return follow(place.replace(/\/\w+$/, ""), rest, true);
    const imported = module.names.get(name);
    // A function may have the name of a module, and only the module has anything after it.
    if (modules.has(`${place}/${name}`) && (rest.length > 0 || !imported)) return follow(`${place}/${name}`, rest, true);
    if (imported && imported[0] !== name) return follow(place, [...imported, ...rest]);
    if (imported?.length === 2 && rest.length === 0 && modules.has(`${place}/${name}`)) return follow(`${place}/${name}`, [name], true);
    if (module.defined.has(name)) return isInside ? place : undefined;
    for (const glob of module.globs.filter(([first]) => first !== name && isOurs(place, first))) {
      const source = follow(place, glob) ?? "";
      if (modules.get(source)?.names.has(name) || modules.get(source)?.defined.has(name)) return follow(source, [name, ...rest], true);
    }
    return isInside ? place : undefined;
  }

  return new Map(
    [...modules].map(([place, { file, paths }]) => {
      const [files, crates] = [new Set(), new Set()];
      for (const path of paths) {
        const target = modules.get(follow(place, path) ?? "");
        if (target) files.add(target.file);
        else crates.add(path[0]);
      }
      files.delete(file);
      return [file, { files, crates }];
    }),
  );
}
