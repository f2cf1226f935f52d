import { letLoose, prepare } from "../../scripts/lib/monkey.js";
import { SCENES } from "../../scripts/lib/scenes.js";
import { SIZES, scenario } from "./support.js";

/** `scripts/measure monkey` does far more. */
const ACTS = 10;

scenario("a monkey breaks no scene", { viewport: SIZES.small }, async (visitor) => {
  await prepare(visitor, true);
  for (const scene of SCENES) await letLoose(visitor, scene, 0, ACTS);
});
