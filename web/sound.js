// Plays the samples that the program synthesises.

/** @type {AudioContext | undefined} */
let context;
/** @type {Map<number, AudioBuffer>} */
const sounds = new Map();

/** iOS suspends the context after any interruption, and only a gesture may resume it. */
export function unlockSound() {
  if (navigator.userActivation?.isActive === false) return;
  context ??= new AudioContext();
  if (context.state !== "running") context.resume().catch(() => {});
}

export function unlockSoundOnGestures() {
  for (const type of ["pointerdown", "pointerup", "touchend", "keydown", "click"]) addEventListener(type, unlockSound, true);
}

/**
 * @param {number} id
 * @param {Float32Array<ArrayBuffer>} samples
 * @param {number} sampleRate
 */
export function loadSound(id, samples, sampleRate) {
  const buffer = new AudioBuffer({ length: samples.length, sampleRate });
  buffer.copyToChannel(samples, 0);
  sounds.set(id, buffer);
}

export const soundCalls = {
  /**
   * @param {number} id
   * @param {number} playbackRate
   */
  play(id, playbackRate) {
    // Sounds queued on a suspended context would all burst out when it resumes.
    if (context?.state !== "running") return;
    const source = new AudioBufferSourceNode(context, { buffer: sounds.get(id), playbackRate });
    source.connect(context.destination);
    source.start();
  },
};
