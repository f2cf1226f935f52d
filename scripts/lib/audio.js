// Figures of a rendered sound, for scripts/measures/sound.js.

import { spawnSync } from "node:child_process";

export const RATE = 48_000;
/** The middles of the octaves in which a sound is heard from a phone. */
const BANDS = [125, 250, 500, 1000, 2000, 4000, 8000];
const WINDOW = 0.025 * RATE;

/** @param {number} power */
export const decibels = (power) => 10 * Math.log10(power + 1e-12);

/** @param {string[]} parameters */
export function ffmpeg(...parameters) {
  const { status, stderr } = spawnSync("ffmpeg", ["-y", "-nostats", ...parameters], { encoding: "utf8" });
  if (status !== 0) throw new Error(`ffmpeg failed: ${stderr}`);
  return stderr;
}

/**
 * A file's integrated loudness in LUFS, by EBU R128.
 * @param {string} file
 */
export const loudness = (file) => Number(ffmpeg("-i", file, "-af", "ebur128=framelog=verbose", "-f", "null", "-").match(/I:\s+(\S+) LUFS/)?.[1]);

/** @param {Float32Array} samples */
export function peak(samples) {
  let most = 0;
  for (let index = 0; index < samples.length; index++) most = Math.max(most, Math.abs(samples[index]));
  return most;
}

/**
 * The sharpest corner in a wave, which is what a click is.
 * @param {Float32Array} samples
 */
export function sharpness(samples) {
  let most = 0;
  for (let at = 2; at < samples.length; at++) most = Math.max(most, Math.abs(samples[at] - 2 * samples[at - 1] + samples[at - 2]));
  return most;
}

/**
 * The level in decibels of each 25 ms.
 * @param {Float32Array} samples
 */
export function levels(samples) {
  const powers = new Float64Array(Math.ceil(samples.length / WINDOW));
  for (let at = 0; at < samples.length; at++) powers[Math.floor(at / WINDOW)] += samples[at] ** 2 / WINDOW;
  return Array.from(powers, decibels);
}

/**
 * The `levels` in each octave, through a band-pass filter.
 * @param {Float32Array} samples
 */
export function octaveLevels(samples) {
  return BANDS.map((hertz) => {
    const angle = (2 * Math.PI * hertz) / RATE;
    const [width, turn, band] = [Math.sin(angle) / (2 * Math.SQRT2), 2 * Math.cos(angle), new Float32Array(samples.length)];
    for (let at = 2; at < samples.length; at++) {
      band[at] = (width * (samples[at] - samples[at - 2]) + turn * band[at - 1] - (1 - width) * band[at - 2]) / (1 + width);
    }
    return levels(band);
  });
}

/**
 * Of the power on the semitones from C4 to C7, the share that is on a key's notes.
 * @param {Float32Array} samples
 * @param {number[]} key semitones above C
 */
export function shareInKey(samples, key) {
  const length = RATE / 4;
  const hann = Float32Array.from({ length }, (_, at) => Math.sin((Math.PI * at) / length) ** 2);
  let [inKey, all] = [0, 0];
  for (let pitch = 60; pitch <= 96; pitch++) {
    // Goertzel's recurrence gives the power at one frequency.
    const turn = 2 * Math.cos((2 * Math.PI * 440 * 2 ** ((pitch - 69) / 12)) / RATE);
    for (let start = 0; start + length < samples.length; start += length) {
      let last = 0;
      let before = 0;
      for (let at = 0; at < length; at++) {
        const next = samples[start + at] * hann[at] + turn * last - before;
        before = last;
        last = next;
      }
      const power = last * last + before * before - turn * last * before;
      all += power;
      if (key.includes(pitch % 12)) inKey += power;
    }
  }
  return inKey / all;
}

/**
 * How many times a sound rises to near its loudest after falling well below that.
 * @param {Float32Array} samples
 */
export function syllables(samples) {
  const heard = levels(samples);
  const loudest = Math.max(...heard);
  let [count, isOpen] = [0, false];
  for (const level of heard) {
    if (!isOpen && level > loudest - 6) [count, isOpen] = [count + 1, true];
    if (level < loudest - 12) isOpen = false;
  }
  return count;
}
