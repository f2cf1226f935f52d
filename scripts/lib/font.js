// Writes assets/font/ from the Zen Maru Gothic package.

import { copyFile, readFile, readdir, writeFile } from "node:fs/promises";
import { createFont } from "fonteditor-core";

const PACKAGE = "node_modules/@expo-google-fonts/zen-maru-gothic";

/** A coarser grid than the typeface's own 1,000 packs a quarter smaller, and no screen shows the difference. */
const UNITS_AN_EM = 400;

/** Kept whether used or not, so that what people type mostly shows in this typeface: ASCII and kana. */
const ALWAYS = [
  [0x20, 0x7e],
  [0x3041, 0x3093],
  [0x30a1, 0x30fc],
];

const characters = new Set(
  ALWAYS.flatMap(([first, last]) => Array.from({ length: last - first + 1 }, (_, i) => String.fromCodePoint(first + i))),
);
for (const file of await readdir("src", { recursive: true })) {
  if (!file.endsWith(".rs") || /\btests\b/.test(file)) continue;
  const [code] = (await readFile(`src/${file}`, "utf8")).split("#[cfg(test)]\nmod tests {");
  for (const character of code.replace(/^\s*\/\/.*/gm, "")) characters.add(character);
}

const whole = await readFile(`${PACKAGE}/700Bold/ZenMaruGothic_700Bold.ttf`);
const codes = [...characters].map((character) => character.codePointAt(0) ?? 0);
const font = createFont(whole, { type: "ttf", subset: codes, compound2simple: true });
const { glyf, head } = font.get();
for (const glyph of glyf) {
  // Only ASCII is ever drawn large enough to need every unit.
  const step = glyph.unicode?.some((code) => code < 0x80) ? 1 : 2;
  const snap = (/** @type {number} */ length) => step * Math.round((length * UNITS_AN_EM) / head.unitsPerEm / step);
  for (const point of (glyph.contours ?? []).flat()) Object.assign(point, { x: snap(point.x), y: snap(point.y) });
  for (const key of /** @type {const} */ (["xMin", "yMin", "xMax", "yMax", "advanceWidth", "leftSideBearing"])) {
    glyph[key] = snap(glyph[key] ?? 0);
  }
}
head.unitsPerEm = UNITS_AN_EM;
const subset = /** @type {Buffer} */ (font.write({ type: "ttf", toBuffer: true }));
await writeFile("assets/font/ZenMaruGothic-Bold.subset.ttf", subset);
await copyFile(`${PACKAGE}/LICENSE_FONT`, "assets/font/OFL.txt");
console.log(`${characters.size} characters, ${subset.length} bytes`);
