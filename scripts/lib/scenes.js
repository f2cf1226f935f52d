// A link to every scene. The monkey, the memory measure and the fault tests all go by this list.

import { readFileSync } from "node:fs";

export const SCENES = readFileSync(new URL("../../tests/data/scenes.txt", import.meta.url), "utf8").trim().split("\n");
