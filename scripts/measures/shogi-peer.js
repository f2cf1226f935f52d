#!/usr/bin/env node
// Level 5's search against Fairy-Stockfish, both in wasm under node, at equal time a move.
// Each opening is played twice with the sides swapped. Arguments set the number of openings and the milliseconds.

import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

import { check, play, solvedPositions, tally, think } from "../lib/shogi.js";

/** @import { Game, Player } from "../lib/shogi.js" */

const OPENINGS = Number(process.argv[2] ?? 100);
/** An opening is a draw, or at least this far from its end, so that either engine can go wrong. */
const MIN_OPENING_PLIES = 41;
const MILLISECONDS = Number(process.argv[3] ?? 30);
/** The clock stops our search. This budget, which it does not reach, only sizes its table. */
const NODES = 10_000 * MILLISECONDS;

const script = fileURLToPath(import.meta.resolve("fairy-stockfish-nnue.wasm/uci.js"));
const peer = spawn(process.execPath, ["--no-experimental-fetch", script], {
  stdio: ["pipe", "pipe", "inherit"],
});
const output = createInterface({ input: peer.stdout })[Symbol.asyncIterator]();

/**
 * Sends commands and returns what is printed, up to the line that starts with `last`.
 * @param {string[]} commands
 * @param {string} last
 */
async function ask(commands, last) {
  peer.stdin.write(`${commands.join("\n")}\n`);
  const lines = [];
  for (;;) {
    const { value, done } = await output.next();
    if (done) throw new Error("Fairy-Stockfish stopped");
    lines.push(value);
    if (value.startsWith(last)) return lines.join("\n");
  }
}

/** @param {Game} game */
async function theirs({ fen, moves }) {
  const position = `position fen ${fen} moves ${moves.join(" ")}`;
  const text = await ask([position, `go movetime ${MILLISECONDS}`], "bestmove");
  const nodes = Number([...text.matchAll(/ nodes (\d+)/g)].at(-1)?.[1] ?? 0);
  return { move: /bestmove (\S+)/.exec(text)?.[1] ?? "", nodes };
}

/** @param {Game} game */
function ours(game) {
  const deadline = performance.now() + MILLISECONDS;
  return think(game, { level: 5, seed: 0, nodes: NODES, goOn: () => performance.now() < deadline });
}

/**
 * A player that also keeps count of what it spends.
 * @param {Player} player
 */
function metered(player) {
  let [moves, nodes, milliseconds] = [0, 0, 0];
  return {
    /** @param {Game} game */
    async move(game) {
      const before = performance.now();
      const answer = await player(game);
      milliseconds += performance.now() - before;
      nodes += answer.nodes;
      moves += 1;
      return answer;
    },
    spent: () =>
      `${(milliseconds / moves).toFixed(1)} ms a move, ${(nodes / milliseconds).toFixed(0)} nodes a ms`,
  };
}

try {
  await ask(["uci"], "uciok");
  await ask(["setoption name UCI_Variant value dobutsu", "isready"], "readyok");
  // Lets node finish compiling the peer's wasm before its moves count.
  await ask(["position startpos", "go movetime 3000"], "bestmove");
  const [hero, rival] = [metered(ours), metered(theirs)];
  const openings = solvedPositions().filter(
    ({ outcome, plies }) => outcome === "draw" || plies >= MIN_OPENING_PLIES,
  );
  const scores = [];
  for (const { fen } of openings.slice(0, OPENINGS)) {
    for (const side of ["first", "second"]) {
      await ask(["ucinewgame", "isready"], "readyok");
      scores.push((await play(fen, side, hero.move, rival.move)).score);
    }
  }
  const { share, text } = tally(scores);
  console.log(`Goraku: ${hero.spent()}\nFairy-Stockfish: ${rival.spent()}`);
  check(`against Fairy-Stockfish at ${MILLISECONDS} ms a move: ${text}`, share > 0.5);
} finally {
  peer.kill();
}
