// Writes assets/font/ from the Zen Maru Gothic package. `src/ui/paint/typeface.rs` describes the format.

import { copyFile, readFile, readdir, writeFile } from "node:fs/promises";
import opentype from "opentype.js";

/** @typedef {{x: number, y: number, onCurve: boolean, lastPointOfContour: boolean}} Point */

const PACKAGE = "node_modules/@expo-google-fonts/zen-maru-gothic";
/** Thousandths of an em in a step. Only ASCII is ever drawn large enough to need the finer one. */
const [FINE, COARSE] = [2, 5];

/** Kept whether used or not, so that what people type mostly shows: ASCII, kana and a box for the rest. */
const ALWAYS = [
  [0x20, 0x7e],
  [0x3041, 0x3093],
  [0x30a1, 0x30fc],
  [0x25a1, 0x25a1],
];

const characters = new Set(
  ALWAYS.flatMap(([first, last]) => Array.from({ length: last - first + 1 }, (_, i) => String.fromCodePoint(first + i))),
);
for (const file of await readdir("src", { recursive: true })) {
  if (!file.endsWith(".rs") || file.endsWith("tests.rs")) continue;
  const [code] = (await readFile(`src/${file}`, "utf8")).split("#[cfg(test)]\nmod tests {");
  for (const character of code.replace(/^\s*\/\/.*/gm, "")) characters.add(character);
}

const font = opentype.parse(new Uint8Array(await readFile(`${PACKAGE}/700Bold/ZenMaruGothic_700Bold.ttf`)).buffer);
const kept = [...characters].filter((character) => character.length === 1 && font.charToGlyphIndex(character) > 0).sort();
const heads = [kept.length];
/** @type {number[]} */
const flags = [];
/** @type {number[]} */
const distances = [];
for (const character of kept) {
  const glyph = font.charToGlyph(character);
  // Asking for the path reads the points.
  const points = glyph.path.commands.length ? /** @type {{points: Point[]}} */ (/** @type {unknown} */ (glyph)).points : [];
  const step = character <= "~" ? FINE : COARSE;
  heads.push(character.charCodeAt(0), glyph.advanceWidth ?? 0, step, points.length);
  let last = [0, 0];
  for (const { x, y, onCurve, lastPointOfContour } of points) {
    const place = [x, y].map((length) => Math.round(length / step));
    const moves = place.map((length, axis) => length - last[axis]);
    const bits = [onCurve, lastPointOfContour, ...moves.flatMap((move) => [move !== 0, move < 0])];
    flags.push(bits.reduce((byte, bit, index) => byte | (Number(bit) << index), 0));
    for (const move of moves.filter(Boolean).map(Math.abs)) distances.push(...Array(Math.floor(move / 255)).fill(255), move % 255);
    last = place;
  }
}

const bytes = Uint8Array.from([...heads.flatMap((number) => [number & 255, number >> 8]), ...flags, ...distances]);
await writeFile("assets/font/glyphs.bin", bytes);
await copyFile(`${PACKAGE}/LICENSE_FONT`, "assets/font/OFL.txt");
console.log(`${kept.length} characters, ${bytes.length} bytes`);
