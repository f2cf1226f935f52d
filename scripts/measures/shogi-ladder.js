#!/usr/bin/env node
// Each shogi level against the one below, from the start, taking each side in turn.
// Arguments choose the upper levels: `shogi-ladder.js 2 3` plays 2 against 1 and 3 against 2.

import { START, check, play, tally, think } from "../lib/shogi.js";

const GAMES = 200;
const TARGET = 0.7;
const MIN_DIFFERENT_GAMES = GAMES / 2;

const chosen = process.argv.slice(2).map(Number);
for (const level of chosen.length ? chosen : [2, 3, 4, 5]) {
  const scores = [];
  const lines = new Set();
  for (let seed = 0; seed < GAMES; seed++) {
    const { moves, score } = await play(
      START,
      seed % 2 ? "second" : "first",
      (game) => think(game, { level, seed }),
      (game) => think(game, { level: level - 1, seed }),
    );
    scores.push(score);
    lines.add(moves.join());
  }
  const { share, text } = tally(scores);
  check(
    `level ${level} against level ${level - 1}: ${text}, ${lines.size} different games`,
    share >= TARGET && lines.size >= MIN_DIFFERENT_GAMES,
  );
}
