// Writes assets/font/ from the Zen Maru Gothic package.

import { copyFile, readFile, readdir, writeFile } from "node:fs/promises";
// @ts-expect-error The package ships no types.
import subsetFont from "subset-font";

const PACKAGE = "node_modules/@expo-google-fonts/zen-maru-gothic";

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
  if (!file.endsWith(".rs") || /\btests\b/.test(file)) continue;
  const [code] = (await readFile(`src/${file}`, "utf8")).split("#[cfg(test)]\nmod tests {");
  for (const character of code.replace(/^\s*\/\/.*/gm, "")) characters.add(character);
}

const whole = await readFile(`${PACKAGE}/700Bold/ZenMaruGothic_700Bold.ttf`);
const options = { targetFormat: "sfnt", noHinting: true, noLayoutClosure: true, dropTables: ["GSUB", "GPOS", "GDEF", "BASE", "vhea", "vmtx"] };
const subset = await subsetFont(whole, [...characters].sort().join(""), options);
await writeFile("assets/font/ZenMaruGothic-Bold.subset.ttf", subset);
await copyFile(`${PACKAGE}/LICENSE_FONT`, "assets/font/OFL.txt");
console.log(`${characters.size} characters, ${subset.length} bytes`);
