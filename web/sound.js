// Decides when the effects and the music that the program synthesises may be heard.

import { hasStopped } from "./panel.js";
import { Playback, SCHEDULE_SECONDS, playEffect, toBuffer } from "./playback.js";

/** @type {AudioContext | undefined} */
let context;
/** @type {Map<number, AudioBuffer>} */
const sounds = new Map();
/** The samples of a tune that is on its way. @type {AudioBuffer[]} */
const arriving = [];
/** Its notes. @type {import("./playback.js").Strike[]} */
const arrivingStrikes = [];
/** @type {import("./playback.js").Score | undefined} */
let score;
/** @type {Playback | undefined} */
let playback;
let mix = { volume: 0, has_layer: false };
/** Seconds into the score at which it goes on after a silence. */
let position = 0;
let timer = 0;

/** Sounds queued on a suspended context would all burst out when it resumes. */
const audibleContext = () => (context?.state === "running" && !document.hidden ? context : undefined);

/** Starts, stops or feeds the music, as things now stand. It runs on a timer of its own, and needs no frame. */
function tendMusic() {
  clearTimeout(timer);
  const audible = audibleContext();
  const isWanted = mix.volume > 0 && !hasStopped();
  if (playback && !(isWanted && playback.context === audible && playback.score === score)) {
    if (playback.score === score) position = playback.position();
    if (playback.context === audible) playback.leave();
    else playback.cut();
    playback = undefined;
  }
  if (!audible || !score || !isWanted) return;
  playback ??= new Playback(audible, score, position, mix);
  playback.schedule();
  timer = window.setTimeout(tendMusic, SCHEDULE_SECONDS * 1000);
}

/** Only a gesture may start sound, at first and after any interruption. */
export function unlockSound() {
  if (navigator.userActivation?.isActive === false || document.hidden) return;
  // After a call, iOS may leave a context interrupted whatever is done to it. The sounds play in any context.
  if (String(context?.state) === "interrupted") {
    context?.close().catch(() => {});
    context = undefined;
  }
  context ??= Object.assign(new AudioContext(), { onstatechange: tendMusic });
  if (context.state !== "running") context.resume().catch(() => {});
  else if (playback?.context !== context) tendMusic();
}

export function unlockSoundOnGestures() {
  for (const type of ["pointerdown", "pointerup", "touchend", "keydown", "click"]) addEventListener(type, unlockSound, true);
  document.addEventListener("visibilitychange", () => {
    (document.hidden ? context?.suspend() : context?.resume())?.catch(() => {});
    tendMusic();
  });
}

/**
 * @param {number} id
 * @param {Float32Array<ArrayBuffer>} samples
 * @param {number} sampleRate
 */
export function loadSound(id, samples, sampleRate) {
  sounds.set(id, toBuffer(samples, sampleRate));
}

/**
 * Takes the samples of the next tune, in order. Those of a tune that was given up are dropped.
 * @param {number} index
 * @param {Float32Array<ArrayBuffer>} samples
 * @param {number} sampleRate
 */
export function loadInstrument(index, samples, sampleRate) {
  arriving.splice(index, Infinity, toBuffer(samples, sampleRate));
}

export const soundCalls = {
  /**
   * On iOS, "ambient" obeys silent mode and mixes with the player's music. "playback" does neither.
   * @param {boolean} ignores
   */
  ignoreSilentMode(ignores) {
    const session = Reflect.get(navigator, "audioSession");
    if (session) session.type = ignores ? "playback" : "ambient";
  },

  /**
   * @param {number} id
   * @param {number} speed
   * @param {number} gain
   */
  play(id, speed, gain) {
    const audible = audibleContext();
    if (audible) playEffect(audible, sounds.get(id), speed, gain);
  },

  /**
   * Takes the notes of the next tune, as `loadInstrument` takes its samples.
   * @param {number} index
   * @param {import("./playback.js").Strike[]} strikes
   */
  loadStrikes(index, strikes) {
    arrivingStrikes.splice(index, Infinity, ...strikes);
  },

  /** @param {number} seconds */
  playTune(seconds) {
    [score, position] = [{ seconds, strikes: arrivingStrikes.splice(0), samples: arriving.splice(0) }, 0];
    // Setting up the first notes takes as long as a slice of thinking, so it must not be added to one.
    clearTimeout(timer);
    timer = window.setTimeout(tendMusic);
  },

  /** @param {import("./playback.js").Mix} wanted */
  mixMusic(wanted) {
    mix = wanted;
    playback?.setMix(mix);
    tendMusic();
  },

  /** @param {number} seconds */
  duckMusic: (seconds) => playback?.duck(seconds),

  /** @param {number[]} pattern */
  vibrate(pattern) {
    // A gamepad plays without counting as a gesture, and the browser would then report the call as an error.
    if (navigator.userActivation?.hasBeenActive !== false) navigator.vibrate(pattern);
  },
};
