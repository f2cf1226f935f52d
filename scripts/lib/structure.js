// The rules for which source file may import which. docs/architecture.md explains them.

import { readImports } from "./imports.js";

/** From the bottom up. Each may import those before it. */
const LAYERS = ["play", "net", "cli", "platform", "ui", "games", "app"];

/** The layers that every game has, from the bottom up. */
const GAME_LAYERS = ["rules", "ai", "study", "art", "scenes", "commands"];

/**
 * The whole order for a game that has layers of its own.
 * @type {Record<string, string[]>}
 */
const OWN_GAME_LAYERS = { shogi: ["rules", "ai", "tablebase", "solver", "study", "art", "scenes", "commands"] };

/** The layers that may draw. The others must build without a window. */
const DRAWING_LAYERS = ["art", "scenes"];

/** @param {string} file */
function locate(file) {
  const parts = file.replace(/\.rs$/, "").split("/");
  const game = parts[0] === "games" && parts.length > 2 ? parts[1] : undefined;
  const gameLayer = game && parts[2] !== "mod" ? parts[2] : undefined;
  const screen = gameLayer === "scenes" && parts.length > 4 && parts[3] !== "shared" ? parts[3] : undefined;
  return { layer: parts[0], game, gameLayer, screen };
}

/**
 * Whether this is a `mod.rs` naming something inside its own folder.
 * @param {string} file
 * @param {string} imported
 */
const namesItsChild = (file, imported) => file.endsWith("mod.rs") && imported.startsWith(file.slice(0, -"mod.rs".length));

/**
 * What is wrong with one file importing another, if anything.
 * @param {string} file
 * @param {string} imported
 */
function importFault(file, imported) {
  const [from, to] = [locate(file), locate(imported)];
  if (LAYERS.indexOf(to.layer) > LAYERS.indexOf(from.layer)) return `${to.layer} is above ${from.layer}`;
  if (!from.game || !from.gameLayer) return;
  if (["ui", "platform"].includes(to.layer) && !DRAWING_LAYERS.includes(from.gameLayer)) return `${from.gameLayer} must be pure`;
  if (to.layer !== "games") return;
  if (to.game !== from.game) return "a game imports nothing outside its folder but the layers below";
  const order = OWN_GAME_LAYERS[from.game] ?? GAME_LAYERS;
  if (!to.gameLayer) return "the game's mod.rs is above its layers";
  if (order.indexOf(to.gameLayer) > order.indexOf(from.gameLayer)) return `${to.gameLayer} is above ${from.gameLayer}`;
  if (to.screen && to.screen !== from.screen) return `only scenes/mod.rs opens the ${to.screen} screen`;
}

/**
 * One circle through each tangle of files that import each other.
 * @param {Map<string, string[]>} graph
 */
function circles(graph) {
  const [found, finished] = [/** @type {string[][]} */ ([]), new Set()];
  /** @param {string[]} path */
  const visit = (path) => {
    for (const next of graph.get(path[path.length - 1]) ?? []) {
      if (path.includes(next)) found.push([...path.slice(path.indexOf(next)), next]);
      else if (!finished.has(next)) visit([...path, next]);
    }
    finished.add(path[path.length - 1]);
  };
  for (const file of graph.keys()) if (!finished.has(file)) visit([file]);
  return found;
}

/**
 * Every breach of the rules under a source folder, each as a sentence.
 * @param {string} root
 */
export function structureFaults(root) {
  const faults = [];
  /** @type {Map<string, string[]>} */
  const graph = new Map();
  /** @type {Map<string, Set<string>>} */
  const gameLayers = new Map();
  for (const [file, { files, crates }] of readImports(root)) {
    const { layer, game, gameLayer } = locate(file);
    if (game && gameLayer) gameLayers.set(game, (gameLayers.get(game) ?? new Set()).add(gameLayer));
    if (!LAYERS.includes(layer) && file !== "lib.rs") faults.push(`${file} is in no layer.`);
    if (crates.has("macroquad") && (layer === "play" || game)) faults.push(`${file} names macroquad, which only ui, platform and app may.`);
    const imports = [...files].filter((imported) => imported !== "lib.rs" && !namesItsChild(file, imported));
    graph.set(file, imports);
    for (const imported of imports) {
      const fault = importFault(file, imported);
      if (fault) faults.push(`${file} imports ${imported}: ${fault}.`);
    }
  }
  for (const [game, found] of gameLayers) {
    const expected = OWN_GAME_LAYERS[game] ?? GAME_LAYERS;
    for (const gameLayer of expected) if (!found.has(gameLayer)) faults.push(`games/${game} lacks the layer ${gameLayer}.`);
    for (const gameLayer of found) if (!expected.includes(gameLayer)) faults.push(`games/${game}/${gameLayer} is not one of its layers.`);
  }
  return [...faults, ...circles(graph).map((circle) => `These import each other: ${circle.join(" → ")}.`)];
}
