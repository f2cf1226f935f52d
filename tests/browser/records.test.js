import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { after } from "node:test";
import { SIZES, assertTouchable, scenario } from "./support.js";

const BACKUP = readFileSync("tests/data/backup.json", "utf8");
const saves = (visitor) => visitor.page.evaluate(() => ({ ...localStorage }));
const shown = (visitor, text) => visitor.page.locator("#outline p").filter({ hasText: text }).first().waitFor({ state: "attached" });

const folder = mkdtempSync(`${tmpdir()}/goraku-`);
after(() => rmSync(folder, { recursive: true }));

async function pick(visitor, text) {
  writeFileSync(`${folder}/goraku.json`, text);
  const [chooser] = await Promise.all([visitor.page.waitForEvent("filechooser"), visitor.tap("Import")]);
  await chooser.setFiles(`${folder}/goraku.json`);
}

async function download(visitor, button) {
  const [file] = await Promise.all([visitor.page.waitForEvent("download"), visitor.tap(button)]);
  assert.match(file.suggestedFilename(), /^goraku-\d{4}-\d\d-\d\d\.json$/);
  return readFileSync(await file.path(), "utf8");
}

async function begin(visitor, level) {
  await visitor.open(`#/shogi?opponent=${level}`);
  await visitor.drag(/^c1/, /^c2/);
  await visitor.page.waitForFunction(() => location.hash.includes("c1c2,"));
}

async function resign(visitor) {
  await visitor.tap("More");
  await visitor.tap("Resign");
  await visitor.tap("Resign");
}

scenario("a game counts once, and a backup carries it and everything else to an empty device", async (visitor) => {
  await begin(visitor, 2);
  await resign(visitor);
  await visitor.keys("Control+z");
  await visitor.reload();
  await visitor.waitForStatus(/Your (move|lion)/);
  await resign(visitor);
  // Nor does a game count that was begun elsewhere.
  await visitor.open("#/shogi?opponent=2&moves=b2b3,a4a3");
  await resign(visitor);
  await visitor.tap("Menu");
  await visitor.tap("Records");
  await shown(visitor, "Level 2: 0–1");

  const before = await saves(visitor);
  await visitor.tap("Backup");
  const file = await download(visitor, "Export");
  await visitor.page.evaluate(() => localStorage.clear());
  await visitor.reload();
  await visitor.tap("Backup");
  await pick(visitor, `\uFEFF${file.replaceAll("\n", "\r\n")}`);
  await shown(visitor, "Nothing that you have here is replaced.");
  assert.deepEqual(await saves(visitor), {});
  await visitor.tap("Import");
  await shown(visitor, "Level 2: 0–1");
  assert.deepEqual(await saves(visitor), before);
});

scenario("an import asks before replacing, and a bad one changes nothing", { viewport: SIZES.small }, async (visitor) => {
  await begin(visitor, 1);
  await resign(visitor);
  await visitor.open("#/records");
  await visitor.tap("Backup");
  const before = await saves(visitor);
  for (const [file, message] of [
    [BACKUP.slice(0, 200), "cut short or damaged at line 3"],
    [BACKUP.replace("[1,2,3]", "[1,2,4]"), "damaged or edited"],
    [BACKUP.replace('"goraku": 1', '"goraku": 2'), "newer version"],
    [BACKUP.padEnd(16 * 1024 * 1024 + 1), "the limit is 16 MB"],
  ]) {
    await pick(visitor, file);
    await visitor.waitForStatus(new RegExp(`${message}.*Nothing was changed`));
  }

  // Leave room for some of the backup's saves, but not all.
  await visitor.page.evaluate(() => {
    let filler = "";
    for (let size = 1 << 23; size > 0; size >>= 1) {
      try {
        localStorage.setItem("filler", filler + "x".repeat(size));
        filler += "x".repeat(size);
      } catch {
        // Too much: try half.
      }
    }
    localStorage.setItem("filler", filler.slice(170));
  });
  await pick(visitor, BACKUP);
  await visitor.tap("Replace");
  await visitor.waitForStatus(/no room.*Nothing was changed/);
  await visitor.page.evaluate(() => localStorage.removeItem("filler"));
  assert.deepEqual(await saves(visitor), before);

  await visitor.tap("Backup");
  await pick(visitor, BACKUP);
  await shown(visitor, /Made on 2026-12-25, it holds: Animal Shogi \(1 save\), Concentration/);
  await shown(visitor, /It replaces .* in: Animal Shogi \(1 save\)\./);
  await assertTouchable(visitor);
  assert.equal(JSON.parse(await download(visitor, "Export mine first")).saves["shogi.results"], before["goraku.shogi.results"]);
  await visitor.tap("Replace");
  for (const text of ["Level 1: 2–1–0", "24 cards: 19 turns", "Puzzles solved: 3 / 30", "Cups won: 1", "Days won: 1"]) {
    await shown(visitor, text);
  }
  const now = await saves(visitor);
  assert.ok(Object.keys(before).every((key) => key in now));
  assert.equal(await visitor.page.locator("meta[name=theme-color]").getAttribute("content"), "#211e2b");
});

scenario("Import pressed with no gesture, as by a gamepad, says what it needs", async (visitor) => {
  await visitor.open("#/records");
  await visitor.tap("Backup");
  await visitor.page.evaluate(() => Object.defineProperty(navigator, "userActivation", { value: { isActive: false } }));
  await visitor.tap("Import");
  await visitor.waitForStatus("only for a tap");
});
