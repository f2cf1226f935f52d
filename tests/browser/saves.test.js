// The saves in tests/data/fixtures/, which Goraku wrote as it was played: they open whole, and damage to them is survived.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { chance } from "../../scripts/lib/random.js";
import { SIZES, scenario } from "./support.js";

const FOLDER = new URL("../data/fixtures/saves/", import.meta.url);
const SAVES = Object.fromEntries(readdirSync(FOLDER).map((file) => [`goraku.${file.replace(/\.json$/, "")}`, readFileSync(new URL(file, FOLDER), "utf8")]));

/** For each save that is not a record: a link, the buttons to press there, and what then shows that it was read. */
const SHOWN = {
  settings: ["#/", ["Settings"], /Sound: Off ✓.*Theme: Dark ✓/s],
  "shogi.choices": ["#/shogi", [], /Two players ✓/],
  "concentration.choices": ["#/concentration", [], /Cards: 12 ✓/],
  "concentration.best.standard.12": ["#/records", [], /12 cards: 9 turns\s11 s/],
  "chains.choices": ["#/chains", ["Rules"], /First to: 1 ✓.*Colours: 5 ✓/s],
  "chains.controls": ["#/chains?seed=2", ["Pause", "Controls"], /Touch: Buttons ✓.*Left: J/s],
  "chains.scores": ["#/records", [], /High score: 25/],
  "chains.results": ["#/chains", ["Scores"], /Level 1: 0–1/],
  "chains.puzzles": ["#/chains?puzzle=all", [], /Puzzle 1, 1-chain, solved/],
  "chains.lab": ["#/chains?v=1&field=.%23..../RRR...&pairs=RB,YY,BG", ["Undo"], /column 2, row 2, empty/],
  "soccer.cup": ["#/soccer?seed=1", ["Cup"], /Quarter-final: .*\d.*Continue the cup/s],
  "soccer.difficulty": ["#/soccer?seed=1", ["Join"], /Hard ✓/],
  "soccer.cups-won": ["#/records", [], /Cups won: 1/],
  "shogi.results": ["#/records", [], /Level 2: 0–1/],
  "shogi.puzzles": ["#/shogi", ["Puzzles"], /Win in 3, 1 solved/],
  "daily.2026-12-25": ["#/records", [], /Days won: 1/],
  "tactics.medals": ["#/tactics", [], /Battle 1, .*, Won/],
  "tactics.editor": ["#/tactics?mode=editor", [], /a1, water/],
  "tactics.editor.earlier": ["#/tactics?mode=editor", ["More", "Earlier levels"], /\d × \d, \d+ pieces/],
  // With this save unread, the status would begin by saying that the last level has been put by.
  "tactics.editor.visited": ["#/tactics?mode=editor&map=.../...", [], /The level has no goal/],
  "tactics.skirmishes": ["#/records", [], /Skirmishes won\nEasy: 1/],
  "tactics.editor.text": ["#/tactics?mode=editor", ["Text"], /Line 2, column 2/],
};

/** How to get to where a save is read. */
function route(key) {
  const id = /\.record\.(\w+)$/.exec(key)?.[1];
  const [link, buttons, shows] = id ? [JSON.parse(SAVES[key]).data.link, []] : SHOWN[key.slice("goraku.".length)];
  return { link, id, buttons, shows };
}

/**
 * Runs in the page, a frame at a time by hand: replaces all the saves, goes along a route and lets some time pass.
 * Returns the screen in words, with a tick on what is chosen, and the saves after leaving.
 */
async function visit({ saves, link, id, buttons, milliseconds, until }) {
  const frame = () => window.wasm_exports.frame();
  const go = (link, record) => {
    history.replaceState({ record }, "", link);
    dispatchEvent(new PopStateEvent("popstate"));
    frame();
  };
  localStorage.clear();
  Object.assign(localStorage, saves);
  go(link, id);
  for (let waited = 0; until && !until.test(document.getElementById("status").textContent); waited++) {
    if (waited > 3600) throw new Error(`${link} never shows ${until}`);
    await new Promise(requestAnimationFrame);
  }
  for (const name of buttons) {
    [...document.querySelectorAll("#outline button")].find((button) => button.textContent.startsWith(name))?.click();
    frame();
  }
  for (let frames = 0; frames < 2; frames++) {
    window.skipped += milliseconds;
    frame();
  }
  const names = [...document.querySelectorAll("#status, #outline > *")].map((view) => view.textContent + (view.ariaPressed === "true" ? " ✓" : ""));
  const [record, address] = [history.state.record, location.hash];
  go("#/");
  return { text: names.join("\n"), record, address, saves: { ...localStorage } };
}

async function open(visitor) {
  await visitor.stopClock(Date.UTC(2026, 11, 20, 13));
  await visitor.page.addInitScript((settings) => localStorage.setItem("goraku.settings", settings), SAVES["goraku.settings"]);
  await visitor.open();
}

/** A later version may save more than the fixture has. */
function assertHolds(now, then, where) {
  if (then === null || typeof then !== "object") return assert.equal(now, then, where);
  for (const [key, value] of Object.entries(then)) assertHolds(now?.[key], value, `${where}.${key}`);
}

scenario("every save that Goraku has written opens whole", { viewport: SIZES.small }, async (visitor) => {
  await open(visitor);
  for (const key of Object.keys(SAVES)) {
    const { link, id, buttons, shows } = route(key);
    // An endless puzzle is made again from the tablebase before its moves are played.
    const until = link.includes("&win=") ? /Solved!/ : undefined;
    const { text, record, saves } = await visitor.page.evaluate(visit, { saves: SAVES, link, id, buttons, milliseconds: 0, until });
    assert.deepEqual(Object.keys(saves).filter((key) => key.includes(".aside.")), []);
    if (!id) {
      assert.match(text, shows, `${key}: ${text}`);
      continue;
    }
    // On leaving, the game saves itself afresh, so whatever it had not read would now be gone.
    const [now, then] = [saves, SAVES].map((all) => ({ ...JSON.parse(all[key]).data, touched: 0 }));
    assert.equal(record, id);
    assertHolds(now, then, key);
  }
});

scenario("every link that Goraku has written opens, and keeps all its keys", { viewport: SIZES.small }, async (visitor) => {
  await open(visitor);
  const keys = (link) => Object.fromEntries(new URLSearchParams(link.replaceAll("+", "%2B").split("?")[1]));
  for (const link of readFileSync(new URL("../links.txt", FOLDER), "utf8").trim().split("\n")) {
    const { text, address } = await visitor.page.evaluate(visit, { saves: {}, link, buttons: [], milliseconds: 0 });
    assert.doesNotMatch(text, /could not be opened/, link);
    // Links without a version were typed, and the address spells them out in its own way.
    if (link.includes("?v=")) assertHolds(keys(address), keys(link), link);
  }
});

const ODD = { number: [0, 1, 2, 7, 200, 255, 65535, 2 ** 31, 2 ** 32 - 1, 2 ** 53, -1, 1e30], string: ["", "<b>五</b>", "#/", "#/chains?lab=1"] };
const DAMAGES_EACH = 6;

/** Changes one value somewhere in a save, mostly to another of its type, as only those get past the reader. */
function damage(text, { below, pick }) {
  const save = JSON.parse(text);
  let [holder, key] = [save, "data"];
  while (holder[key] && typeof holder[key] === "object" && Object.keys(holder[key]).length > 0 && below(10) > 0) {
    [holder, key] = [holder[key], pick(Object.keys(holder[key]))];
  }
  const value = holder[key];
  const others = Array.isArray(value) ? [[], [...value, ...value]] : (ODD[typeof value] ?? [!value]);
  holder[key] = pick(typeof value === "string" ? [...others, value.slice(0, below(value.length + 1))] : others);
  return JSON.stringify(save);
}

scenario("any save may hold any values, and is either used or kept aside", { viewport: SIZES.small }, async (visitor) => {
  await open(visitor);
  let keptAside = 0;
  for (const [key, whole] of Object.entries(SAVES)) {
    const [dice, { link, id, buttons }] = [chance(key), route(key)];
    for (let round = 0; round < Number(process.env.DAMAGES ?? DAMAGES_EACH); round++) {
      const text = damage(whole, dice);
      const visiting = visitor.page.evaluate(visit, { saves: { [key]: text }, link, id, buttons, milliseconds: 250 });
      const { saves } = await visiting.catch(() => assert.fail(`${key}: ${text}\n${visitor.problems}`));
      const isAside = Object.keys(saves).some((other) => other.includes(".aside.") && saves[other] === text);
      assert.ok(isAside || key in saves, `${key} is lost: ${text}`);
      keptAside += Number(isAside);
    }
  }
  assert.ok(keptAside > 0);
});
