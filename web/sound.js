// Plays the samples that the program synthesises.

/** @type {AudioContext | undefined} */
let context;
/** @type {Map<number, AudioBuffer>} */
const sounds = new Map();

/** Only a gesture may start sound, at first and after any interruption. */
export function unlockSound() {
  if (navigator.userActivation?.isActive === false) return;
  // After a call, iOS may leave a context interrupted whatever is done to it. The sounds play in any context.
  if (String(context?.state) === "interrupted") {
    context?.close().catch(() => {});
    context = undefined;
  }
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
   * On iOS, "ambient" obeys silent mode and mixes with the player's music. "playback" does neither.
   * @param {boolean} ignores
   */
  ignoreSilentMode(ignores) {
    const session = Reflect.get(navigator, "audioSession");
    if (session) session.type = ignores ? "playback" : "ambient";
  },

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
