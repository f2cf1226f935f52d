// The real download and file picker. What a backup holds and how it merges is in tests/scenes/backups.rs.

import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { after } from "node:test";
import { SIZES, fillStorage, freeStorage, scenario } from "./support.js";

const BACKUP = readFileSync("tests/data/backup.json", "utf8");
const shown = (visitor, text) => visitor.page.locator("#outline p").filter({ hasText: text }).first().waitFor({ state: "attached" });

const folder = mkdtempSync(`${tmpdir()}/goraku-`);
after(() => rmSync(folder, { recursive: true }));

async function pick(visitor, text) {
  writeFileSync(`${folder}/goraku.json`, text);
  const [chooser] = await Promise.all([visitor.page.waitForEvent("filechooser"), visitor.tap("Import")]);
  await chooser.setFiles(`${folder}/goraku.json`);
}

async function download(visitor) {
  const [file] = await Promise.all([visitor.page.waitForEvent("download"), visitor.tap("Export")]);
  assert.match(file.suggestedFilename(), /^goraku-\d{4}-\d\d-\d\d\.json$/);
  return readFileSync(await file.path(), "utf8");
}

scenario("a backup is downloaded, and picked on an empty device", async (visitor) => {
  await visitor.open("#/shogi?opponent=human");
  await visitor.drag(/^c1/, /^c2/);
  await visitor.open("#/records");
  await visitor.tap("Backup");
  const file = await download(visitor);
  await visitor.page.evaluate(() => localStorage.clear());
  await visitor.reload();
  await visitor.tap("Backup");
  await pick(visitor, `\uFEFF${file.replaceAll("\n", "\r\n")}`);
  await shown(visitor, "it holds: Animal Shogi");
  assert.deepEqual(await visitor.saves(), {});
  await visitor.tap("Import");
  await visitor.waitForStatus("Backup imported.");
  await visitor.tap("Backup");
  assert.equal(await download(visitor), file);
  await visitor.open("#/");
  await visitor.button("Continue Animal Shogi: Two players, 1 move").waitFor();
});

scenario("a file that is too large or finds no room changes nothing, and can be picked again", { viewport: SIZES.small }, async (visitor) => {
  await visitor.open("#/shogi?opponent=human");
  await visitor.drag(/^c1/, /^c2/);
  await visitor.open("#/records");
  await visitor.tap("Backup");
  const before = await visitor.saves();
  await pick(visitor, BACKUP.padEnd(16 * 1024 * 1024 + 1));
  await visitor.waitForStatus(/the limit is 16 MB.*Nothing was changed/);

  // There is room for some of the backup's saves, but not for all.
  await fillStorage(visitor);
  await visitor.page.evaluate(() => localStorage.setItem("ballast", localStorage.getItem("ballast").slice(170)));
  await pick(visitor, BACKUP);
  await shown(visitor, "Made on 2026-12-25");
  await visitor.tap("Import");
  await visitor.waitForStatus(/no room.*Nothing was changed/);
  await freeStorage(visitor);
  assert.deepEqual(await visitor.saves(), before);

  await visitor.tap("Backup");
  await pick(visitor, BACKUP);
  await shown(visitor, "Made on 2026-12-25");
  await visitor.tap("Import");
  await shown(visitor, "Mochi the hare, 1 star");
  assert.equal(await visitor.page.locator("meta[name=theme-color]").getAttribute("content"), "#211e2b");
});

scenario("Import pressed with no gesture, as by a gamepad, says what it needs", async (visitor) => {
  await visitor.open("#/records");
  await visitor.tap("Backup");
  await visitor.page.evaluate(() => Object.defineProperty(navigator, "userActivation", { value: { isActive: false } }));
  await visitor.tap("Import");
  await visitor.waitForStatus("only for a tap");
});
