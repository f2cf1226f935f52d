#!/usr/bin/env node
// The perfect player in Chromium, moving second against level 5: how soon it wins, and what it fetches.
// With --built it uses dist/ as it is.

import { readdirSync, statSync } from "node:fs";
import { SIZES, launch } from "../lib/browser.js";
import { buildSite, sum } from "../lib/figures.js";
import { START, check, think } from "../lib/shogi.js";

const GAMES = 7;
/** The first player loses the start in this many plies. */
const MOST_PLIES = 78;
const MOST_MEDIAN_BYTES = 1e6;
/** Fetching ahead is taken to be over when nothing has been asked for in this long. */
const QUIET_MS = 250;
const MOST_REPLY_MS = 60_000;
/** @type {Record<string, string>} */
const KINDS = { G: "giraffe", E: "elephant", C: "chick" };

/** @param {string[]} files */
const bytesOf = (files) => sum(files.map((file) => statSync(file).size));

/**
 * One game by a visitor with nothing stored, who thinks for as long as the page fetches ahead.
 * @param {import("../lib/browser.js").Visitor} visitor
 * @param {number} seed
 */
async function playGame(visitor, seed) {
  /** The bytes of each answer. @type {number[]} */
  const fetched = [];
  visitor.page.on("response", (response) => {
    if (response.url().includes("/tablebase/")) fetched.push(Number(response.headers()["content-length"]));
  });
  const played = async () => new URLSearchParams(await visitor.link()).get("moves")?.split(",") ?? [];
  await visitor.stopPainting();
  await visitor.open("#/shogi?opponent=perfect");
  while (!/wins|You win|draw/.test(await visitor.status())) {
    const moves = await played();
    const { move } = think({ fen: START, moves }, { level: 5, seed });
    for (let seen = -1; seen < fetched.length; await visitor.frame()) {
      seen = fetched.length;
      await visitor.page.waitForTimeout(QUIET_MS);
    }
    await visitor.tap(move[1] === "@" ? `hand, first player's ${KINDS[move[0]]}` : new RegExp(`^${move.slice(0, 2)},`));
    await visitor.tap(new RegExp(`^${move.slice(2, 4)},`));
    const deadline = Date.now() + MOST_REPLY_MS;
    while ((await played()).length < moves.length + 2) {
      if (Date.now() > deadline) throw new Error(`No reply to ${move}: ${await visitor.status()}`);
      await visitor.page.waitForTimeout(QUIET_MS);
    }
  }
  return { plies: (await played()).length, status: await visitor.status(), requests: fetched.length, bytes: sum(fetched) };
}

buildSite();
const site = await launch();
try {
  const totals = [];
  for (let seed = 1; seed <= GAMES; seed++) {
    const visitor = await site.visitor({ viewport: SIZES.small, reducedMotion: "reduce" });
    const { plies, status, requests, bytes } = await playGame(visitor, seed);
    const hasWon = status.includes("Tatsu wins") && status.includes("playing perfectly");
    const result = hasWon ? "perfect won" : status;
    check(`game ${seed}: ${result} in ${plies} plies, fetching ${bytes} bytes in ${requests} requests`, hasWon && plies <= MOST_PLIES);
    totals.push(bytes);
    await visitor.page.context().close();
  }
  const median = totals.sort((a, b) => a - b)[GAMES >> 1];
  check(`median fetched in a game: ${median} bytes (at most ${MOST_MEDIAN_BYTES})`, median <= MOST_MEDIAN_BYTES);
  const folder = `dist/tablebase/${readdirSync("dist/tablebase")[0]}`;
  console.log(`the whole tablebase: ${bytesOf(readdirSync(folder).map((file) => `${folder}/${file}`))} bytes`);
} finally {
  await site.close();
}
