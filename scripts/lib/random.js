// Chance that a seed repeats.

import { createHash } from "node:crypto";

/** @param {string} seed */
export function chance(seed) {
  let drawn = 0;
  /** @param {number} limit */
  const below = (limit) => createHash("sha256").update(`${seed} ${drawn++}`).digest().readUInt32LE() % limit;
  /**
   * @template T
   * @param {readonly T[]} options
   */
  const pick = (options) => options[below(options.length)];
  return { below, pick };
}
