// What the shogi measures share: our engine in wasm, the solved positions, and whole games.

import { readFileSync } from "node:fs";
import { loadWasm } from "./example.js";

/**
 * @typedef {{ fen: string, moves: string[] }} Game
 * @typedef {{ turn: string, over: boolean, winner: string | null }} Report
 * @typedef {{ move: string, nodes: number }} Answer
 * @typedef {(game: Game) => Answer | Promise<Answer>} Player
 */

export const START = "gle/1c1/1C1/ELG[] w";
/** The nodes between two looks at the clock. */
export const SLICE = 2000;
/** A game this long is scored as a draw. */
const MAX_PLIES = 400;

const root = new URL("../../", import.meta.url);
const engine = loadWasm("shogi_wasm");

function reply() {
  let text = "";
  for (let byte = engine.pop_byte(); byte; byte = engine.pop_byte()) text += String.fromCharCode(byte);
  return JSON.parse(text);
}

/**
 * Replays a game under our rules.
 * @param {Game} game
 * @returns {Report}
 */
function open({ fen, moves }) {
  const link = `#/shogi?fen=${fen}&moves=${moves.join(",")}`;
  for (const byte of Buffer.from(link)) engine.push_byte(byte);
  engine.open_link();
  const report = reply();
  if (report.error) throw new Error(`${link}: ${report.error}`);
  return report;
}

/**
 * Our move. `goOn` is asked before each slice, and `nodes` replaces the level's budget.
 * @param {Game} game
 * @param {{ level: number, seed: number, nodes?: number, goOn?: () => boolean }} options
 * @returns {Answer}
 */
export function think(game, { level, seed, nodes = 0, goOn = () => true }) {
  open(game);
  engine.begin_search(level, seed, nodes);
  while (goOn() && !engine.step_search(SLICE));
  engine.read_search();
  return reply();
}

/**
 * Plays a game to its end. The score is `hero`'s: 1, 0.5 or 0.
 * @param {string} fen
 * @param {string} side `hero`'s side, "first" or "second"
 * @param {Player} hero
 * @param {Player} rival
 */
export async function play(fen, side, hero, rival) {
  /** @type {Game} */
  const game = { fen, moves: [] };
  let report = open(game);
  while (!report.over && game.moves.length < MAX_PLIES) {
    game.moves.push((await (report.turn === side ? hero : rival)(game)).move);
    report = open(game);
  }
  return { moves: game.moves, score: report.winner ? Number(report.winner === side) : 0.5 };
}

/**
 * Sums up a match.
 * @param {number[]} scores
 */
export function tally(scores) {
  const [won, drawn, lost] = [1, 0.5, 0].map((result) => scores.filter((score) => score === result).length);
  const share = (won + drawn / 2) / scores.length;
  return { share, text: `${percent(share)} (${won} won, ${drawn} drawn, ${lost} lost)` };
}

/** The rows of `tests/data/shogi/values.tsv`. */
export function solvedPositions() {
  const lines = readFileSync(new URL("tests/data/shogi/values.tsv", root), "utf8").trim().split("\n");
  return lines.slice(1).map((line) => {
    const [fen, outcome, plies, , keeping] = line.split("\t");
    return { fen, outcome, plies: Number(plies), keeping: keeping.split(" ") };
  });
}

/** The CPU time that this process has used. */
export function cpuMilliseconds() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** @param {number} share */
export function percent(share) {
  return `${(100 * share).toFixed(1)}%`;
}

/**
 * Prints a figure, and fails the measure if it misses its target.
 * @param {string} figure
 * @param {boolean} isMet
 */
export function check(figure, isMet) {
  console.log(isMet ? figure : `${figure}  MISSED`);
  if (!isMet) process.exitCode = 1;
}
