// A link to every scene. The monkey in tests/scenes reads the same list.

import { readFileSync } from "node:fs";

export const SCENES = readFileSync(new URL("../../tests/data/scenes.txt", import.meta.url), "utf8").trim().split("\n");
