import assert from "node:assert/strict";
import { letLoose, prepare } from "../../scripts/lib/monkey.js";
import { SCENES } from "../../scripts/lib/scenes.js";
import { SIZES, scenario } from "./support.js";

/** `scripts/measure monkey` does far more. */
const ACTS = 10;

scenario("a monkey breaks no scene", { viewport: SIZES.small }, async (visitor) => {
  await prepare(visitor, true);
  for (const scene of SCENES) await letLoose(visitor, scene, 0, ACTS);
});

scenario("every scene can be drawn in a window of any shape", async (visitor) => {
  await visitor.stopClock();
  await visitor.open();
  for (const [width, height] of [[1, 1], [200, 150], [150, 200], [260, 260], [301, 260], [900, 40], [40, 900]]) {
    await visitor.page.setViewportSize({ width, height });
    for (const scene of SCENES) {
      await visitor.go(scene);
      await visitor.keys("Shift+Slash");
      assert.deepEqual(visitor.problems, [], `${scene} at ${width} by ${height}`);
    }
  }
});
