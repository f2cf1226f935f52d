#!/usr/bin/env node
// Each Chains rival must score 60 to 85% against the one before, and show its manner beside that one.
// Arguments choose the upper rivals: `chains-rivals.js bee fox` plays each against the one before it.

import { execFileSync } from "node:child_process";
import { median, sum } from "../lib/figures.js";

/** @typedef {{pair: number, links: number, answer: boolean, form: string | null}} Chain */
/** @typedef {{pairs: number, hollow: number, chains: Chain[], minutes: number}} Conduct */
/**
 * @typedef {object} Habit
 * @property {string} name
 * @property {(rounds: Conduct[]) => number} of
 * @property {(own: number, other: number) => boolean} shows
 * @property {boolean} [needsPeace] It shows only when the rival is left to build, so both rivals play the lamb.
 */

const SEED = 9001;
const [LEAST, MOST] = [60, 85];
const PEACEFUL_ROUNDS = 20;
const TICKS_A_MINUTE = 3600;

/** @type {<T>(items: T[], test: (item: T) => boolean) => number} */
const percent = (items, test) => (100 * items.filter(test).length) / Math.max(items.length, 1);
/** @type {(rounds: Conduct[]) => Chain[]} */
const chains = (rounds) => rounds.flatMap((round) => round.chains);
/** @type {(count: number, rounds: Conduct[]) => number} */
const aMinute = (count, rounds) => count / sum(rounds.map((round) => round.minutes));

/** @type {Habit} */
const TWO_LINKS = {
  name: "% of its pops that are 2-chains",
  of: (rounds) => percent(chains(rounds), (chain) => chain.links === 2),
  shows: (own, other) => own >= 1.5 * other,
};
/** @type {Habit} */
const SIDES = {
  name: "rows by which its sides tower over its middle, median",
  of: (rounds) => median(rounds.map((round) => round.hollow)),
  shows: (own, other) => own >= 2 * other,
};
/** @type {Habit} */
const JABS = {
  name: "unprovoked chains of 2 or 3 links a minute",
  of: (rounds) => aMinute(chains(rounds).filter((chain) => !chain.answer && [2, 3].includes(chain.links)).length, rounds),
  shows: (own, other) => own >= 2 * other,
};
/** @type {Habit} */
const COUNTERS = {
  name: "% of its chains of 4 or more that answer an attack",
  of: (rounds) => {
    const long = chains(rounds).filter((chain) => chain.links >= 4);
    return percent(long, (chain) => chain.answer);
  },
  shows: (own, other) => own >= 70 && own >= 2 * other,
};
/** @type {Habit} */
const HUGE = {
  name: "links of its longest chain, median",
  of: (rounds) => median(rounds.map((round) => Math.max(0, ...round.chains.map((chain) => chain.links)))),
  shows: (own, other) => own >= 9 && own > other,
  needsPeace: true,
};
/** @type {Habit} */
const SLOW = {
  name: "pairs before its first chain of 4 or more, median",
  of: (rounds) => median(rounds.flatMap((round) => round.chains.find((chain) => chain.links >= 4)?.pair ?? [])),
  shows: (own, other) => own >= 1.25 * other,
  needsPeace: true,
};
/** @type {(form: string) => Habit} */
const builds = (form) => ({
  name: `% of rounds in which it fires ${form}`,
  of: (rounds) => percent(rounds, (round) => round.chains.some((chain) => chain.form === form)),
  shows: (own, other) => own >= 40 && other <= 10,
});

/**
 * Each rival, the rounds that it plays against the one before, and its habits. The strongest think longest, so they
 * play fewer.
 * @type {[string, number, ...Habit[]][]}
 */
const LADDER = [
  ["lamb", 0],
  ["mouse", 400, TWO_LINKS],
  ["frog", 400],
  ["boar", 400, SIDES],
  ["penguin", 400, builds("stairs")],
  ["bee", 400, JABS],
  ["tanuki", 400],
  ["fox", 200, COUNTERS],
  ["crane", 200, builds("sandwich")],
  ["whale", 200],
  ["turtle", 100, HUGE, SLOW],
  ["owl", 100, builds("gtr")],
  ["dragon", 100],
];

/** @type {(line: string, isMet: boolean) => void} */
function check(line, isMet) {
  console.log(isMet ? line : `${line} MISSED`);
  if (!isMet) process.exitCode = 1;
}

/**
 * The first rival's score as a percentage, and what each of the two did in every round.
 * @param {string} first
 * @param {string} second
 * @param {number} games
 */
function play(first, second, games) {
  const command = `chains versus --games ${games} --seed ${SEED} --rivals ${first},${second}`;
  const lines = execFileSync("target/release/goraku", command.split(" "), { encoding: "utf8", maxBuffer: 1 << 26 });
  const rounds = lines
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  /** @type {(seat: number) => Conduct[]} */
  const conduct = (seat) => rounds.map((round) => ({ ...round.players[seat], minutes: round.ticks / TICKS_A_MINUTE }));
  const score = percent(rounds, (round) => round.winner === 0) + percent(rounds, (round) => round.winner === null) / 2;
  return { score, own: conduct(0), other: conduct(1) };
}

execFileSync("cargo", ["build", "--quiet", "--release", "--no-default-features", "--features", "cli"], { stdio: "inherit" });
const chosen = process.argv.slice(2);
for (const [index, [rival, games, ...habits]] of LADDER.entries()) {
  const before = LADDER[index - 1]?.[0];
  if (!before || (chosen.length && !chosen.includes(rival))) continue;
  const match = play(rival, before, games);
  const line = `${rival} scores ${match.score.toFixed(0)}% in ${games} rounds against ${before}`;
  check(line, match.score >= LEAST && match.score <= MOST);
  for (const { name, of, shows, needsPeace } of habits) {
    const own = of(needsPeace ? play(rival, "lamb", PEACEFUL_ROUNDS).own : match.own);
    const other = of(needsPeace ? play(before, "lamb", PEACEFUL_ROUNDS).own : match.other);
    check(`  ${name}: ${own.toFixed(1)}, to ${before}'s ${other.toFixed(1)}`, shows(own, other));
  }
}
