#!/usr/bin/env node
// Renders every tune and effect with the page's own player, into target/sound/, and measures them.
// docs/sound.md explains the figures.

import { execFileSync } from "node:child_process";
import { copyFileSync, mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { RATE, decibels, ffmpeg, loudness, octaveLevels, peak, shareInKey, sharpness, syllables } from "../lib/audio.js";
import { launch } from "../lib/browser.js";
import { runNatively } from "../lib/example.js";
import { percentile, report } from "../lib/figures.js";

const FOLDER = "target/sound";
/** The crowd's murmur is a background like the music, and is not meant to stand out. */
const BACKGROUNDS = ["soccer-MURMUR"];
const LEAST_CLEARANCE_DB = 6;

/** @typedef {{name: string, key: number[], seconds: number, strikes: import("../../web/playback.js").Strike[], files: string[]}} Tune */
/** @typedef {{name: string, group: string, file: string}} Effect */

/**
 * Runs in the page. It renders a tune at full volume until a little into its repeat, or else effects all at once, and
 * downloads the left and right samples in turn. It returns when the tune began.
 * @param {{files: string[], rate: number, outputRate: number, tune?: Tune, has_layer?: boolean}} job
 */
async function renderInPage({ files, rate, outputRate, tune, has_layer = false }) {
  /** @type {typeof import("../../web/playback.js")} */
  const { Playback, LEAD_SECONDS, playEffect, toBuffer } = await import(`${location.origin}/playback.js`);
  const load = async (/** @type {string} */ file) => toBuffer(new Float32Array(await (await fetch(`samples/${file}`)).arrayBuffer()), rate);
  const samples = await Promise.all(files.map(load));
  const seconds = tune ? tune.seconds + 2 : Math.max(...samples.map(({ duration }) => duration)) + 0.1;
  const context = new OfflineAudioContext(2, Math.ceil(seconds * outputRate), outputRate);
  if (tune) {
    const playback = new Playback(context, { ...tune, samples }, 0, { volume: 1, has_layer });
    playback.schedule();
    // It is fed as seldom as by a page whose main thread is busy for three seconds at a time.
    for (let time = 3; time < seconds; time += 3) context.suspend(time).then(() => (playback.schedule(), context.resume()));
  } else {
    for (const sample of samples) playEffect(context, sample, 1, 1);
  }
  const rendered = await context.startRendering();
  const [left, right, both] = [rendered.getChannelData(0), rendered.getChannelData(1), new Float32Array(2 * rendered.length)];
  left.forEach((sample, at) => ((both[2 * at] = sample), (both[2 * at + 1] = right[at])));
  Object.assign(document.createElement("a"), { href: URL.createObjectURL(new Blob([both])), download: "sound.f32" }).click();
  return LEAD_SECONDS;
}

/**
 * @param {string} name
 * @param {boolean} holds
 */
function check(name, holds) {
  if (!holds) console.log(`${name} MISSED`);
  if (!holds) process.exitCode = 1;
}

execFileSync("bash", ["-c", "source scripts/lib/packages.sh; use_system_packages ffmpeg sox"], { stdio: "inherit" });
rmSync(FOLDER, { recursive: true, force: true });
mkdirSync(`${FOLDER}/samples`, { recursive: true });
copyFileSync("web/playback.js", `${FOLDER}/playback.js`);
writeFileSync(`${FOLDER}/index.html`, "<!doctype html>");
/** @type {{rate: number, usual: {music: number, effects: number}, tunes: Tune[], effects: Effect[]}} */
const { rate, usual, tunes, effects } = JSON.parse(runNatively("sounds", `${FOLDER}/samples`, "--config profile.dev.package.goraku.opt-level=0")[0]);

// A sound that is declared outside a listed `effects!` would escape the measure.
const sources = readdirSync("src", { recursive: true, encoding: "utf8" }).filter((file) => file.endsWith(".rs"));
const declared = sources.flatMap((file) => readFileSync(`src/${file}`, "utf8").split("#[cfg(test)]")[0].match(/(const|static) \w+: (\w+::)*Sound\b/g) ?? []);
check("Every effect in src/ is listed", declared.length === effects.filter(({ group }) => group !== "voice").length);

const site = await launch(FOLDER);
const { page, url } = await site.visitor();
await page.goto(url);

/**
 * Writes NAME.wav, and returns its peak and the mean of its two sides, which is what a phone plays.
 * @param {string} name
 * @param {{files: string[], tune?: Tune, has_layer?: boolean}} job
 */
async function render(name, job) {
  const [download, began] = await Promise.all([page.waitForEvent("download", { timeout: 0 }), page.evaluate(renderInPage, { ...job, rate, outputRate: RATE })]);
  const [raw, wav] = [await download.path(), `${FOLDER}/${name}.wav`];
  const both = new Float32Array(new Uint8Array(readFileSync(raw)).buffer);
  ffmpeg("-f", "f32le", "-ar", String(RATE), "-ac", "2", "-i", raw, wav);
  await download.delete();
  const mono = new Float32Array(both.length / 2).map((_, at) => (both[2 * at] + both[2 * at + 1]) / 2);
  return { wav, began, mono, peak: peak(both) };
}

/**
 * @param {string} wav
 * @param {number} width
 */
function drawSpectrogram(wav, width) {
  execFileSync("sox", [wav, "-n", "remix", "-", "rate", "12k", "spectrogram", "-x", String(width), "-y", "513", "-z", "80", "-Z", "-15", "-t", wav, "-o", wav.replace(/wav$/, "png")]);
}

/** For each tune with its layer, the level in each octave that it stays under nine tenths of the time. @type {Map<string, number[]>} */
const floors = new Map();
const [loudnesses, tunePeaks, effectPeaks] = /** @type {number[][]} */ ([[], [], []]);
console.log("tune                   seconds   LUFS  peak  in key  loop's sharpness");
for (const tune of tunes) {
  for (const has_layer of [false, true]) {
    const name = tune.name + (has_layer ? "+layer" : "");
    const { wav, began, mono, peak } = await render(name, { files: tune.files, tune, has_layer });
    const [from, to] = [-0.02, 0.02].map((offset) => Math.round((began + tune.seconds + offset) * RATE));
    const seam = sharpness(mono.subarray(from, to)) / sharpness(mono.subarray(0, from));
    const [lufs, inKey] = [loudness(wav), shareInKey(mono, tune.key)];
    console.log(`${name.padEnd(24)}${tune.seconds.toFixed().padStart(6)}  ${lufs.toFixed(1)}  ${peak.toFixed(2)}   ${(100 * inKey).toFixed(1)}%  ${seam.toFixed(2)}`);
    check(`${name} is in key`, inKey >= 0.95);
    check(`${name} has no click at its loop`, seam <= 1);
    loudnesses.push(lufs);
    tunePeaks.push(peak);
    if (has_layer) floors.set(tune.name, octaveLevels(mono).map((levels) => percentile(levels, 0.9) + decibels(usual.music ** 2)));
    drawSpectrogram(wav, 1800);
  }
}

const clearances = [];
console.log("effect                   peak  dB above the music");
for (const { name, group, file } of effects) {
  const { wav, mono, peak } = await render(name, { files: [file] });
  const heights = octaveLevels(mono).map((levels) => Math.max(...levels) + decibels(usual.effects ** 2));
  // A game's effects are heard over its own tune, and the shared ones and the voices over every tune.
  const under = [...floors].filter(([tune]) => tune === group || group === "menu" || group === "voice");
  const isStrong = (/** @type {number} */ height) => height > Math.max(...heights) - 10;
  const clearance = Math.min(...under.map(([, floor]) => Math.max(...heights.map((height, band) => (isStrong(height) ? height - floor[band] : -Infinity)))));
  if (group !== "voice" || name.endsWith("Greeting")) {
    console.log(`${name.padEnd(25)}${peak.toFixed(2)}  ${clearance.toFixed(1)}`);
    drawSpectrogram(wav, 200);
  }
  if (!BACKGROUNDS.includes(name)) clearances.push(clearance);
  check(`${name} is clear above the music`, clearance >= LEAST_CLEARANCE_DB || BACKGROUNDS.includes(name));
  check(`${name} begins and ends in silence`, Math.abs(mono[0]) + Math.abs(mono[mono.length - 0.1 * RATE - 2]) < 0.001);
  check(`${name} has three syllables`, group !== "voice" || syllables(mono) === 3);
  effectPeaks.push(peak);
}
const pile = await render("pile", { files: effects.filter(({ group }) => group === "tactics").map(({ file }) => file) });
check("All the effects of a battle at once do not clip", pile.peak < 1);
await site.close();

report("The spread of the tunes' loudness, in LU", Math.max(...loudnesses) - Math.min(...loudnesses), 3);
report("The highest peaks of a tune and an effect together, in dBFS", decibels((Math.max(...tunePeaks) + Math.max(...effectPeaks)) ** 2), 0);
report(`The least clearance of ${effects.length} effects, in dB`, Math.min(...clearances));
