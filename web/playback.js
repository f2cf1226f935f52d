// Turns effects and scores into nodes of an audio context. scripts/measures/sound renders with this very file.

/** @typedef {{start: number, hold: number, sample: number, speed: number, gain: number, pan: number, in_layer: boolean}} Strike */
/** @typedef {{seconds: number, samples: AudioBuffer[], strikes: Strike[]}} Score */
/** @typedef {{volume: number, has_layer: boolean}} Mix */

/** src/platform/music.rs has the same figure. */
const RELEASE_SECONDS = 0.08;
/** The first note waits this long, so that it is not already late when the audio thread hears of it. */
export const LEAD_SECONDS = 0.1;
/** A main thread that is busy for a second less than this goes unheard. */
const AHEAD_SECONDS = 4;
/** How often to call `schedule`. */
export const SCHEDULE_SECONDS = 0.5;
/** The seconds in which each gain goes about two thirds of its way. The layer lingers, so that it does not flicker. */
const EASE = { volume: 0.1, leave: 0.25, layerIn: 0.3, layerOut: 1.2, duck: 0.04, recover: 0.7 };
const DUCKED_GAIN = 0.12;
/** The limiter leaves a wave alone up to this height, and has room for one that is this many times too high. */
const [KNEE, HEADROOM] = [0.8, 4];

/** @type {WeakMap<BaseAudioContext, AudioNode>} */
const limiters = new WeakMap();

/**
 * The way to the loudspeaker. It rounds off the peaks of effects that pile up, which would otherwise clip.
 * @param {BaseAudioContext} context
 */
function limiter(context) {
  let input = limiters.get(context);
  if (!input) {
    const rounded = (/** @type {number} */ x) => (x < KNEE ? x : KNEE + (0.99 - KNEE) * Math.tanh((x - KNEE) / (0.99 - KNEE)));
    const curve = Float32Array.from({ length: 1025 }, (_, at) => Math.sign(at - 512) * rounded(Math.abs(at / 512 - 1) * HEADROOM));
    input = new GainNode(context, { gain: 1 / HEADROOM });
    input.connect(new WaveShaperNode(context, { curve })).connect(context.destination);
    limiters.set(context, input);
  }
  return input;
}

/**
 * @param {Float32Array<ArrayBuffer>} samples
 * @param {number} sampleRate
 */
export function toBuffer(samples, sampleRate) {
  const buffer = new AudioBuffer({ length: samples.length, sampleRate });
  buffer.copyToChannel(samples, 0);
  return buffer;
}

/**
 * @param {BaseAudioContext} context
 * @param {AudioBuffer | undefined} buffer
 * @param {number} playbackRate
 * @param {number} gain
 */
export function playEffect(context, buffer, playbackRate, gain) {
  const source = new AudioBufferSourceNode(context, { buffer, playbackRate });
  source.connect(new GainNode(context, { gain })).connect(limiter(context));
  source.start();
}

/** One score, played round and round on a context's clock. */
export class Playback {
  /** A panner for each place, in the layer and out of it. @type {Map<string, AudioNode>} */
  panners = new Map();
  /** When each note ends. A browser may go on mixing it until it is disconnected. @type {Map<AudioNode, number>} */
  sounding = new Map();

  /**
   * @param {BaseAudioContext} context
   * @param {Score} score
   * @param {number} position seconds into the score
   * @param {Mix} mix
   */
  constructor(context, score, position, mix) {
    this.context = context;
    this.score = score;
    this.strikes = score.strikes.toSorted((a, b) => a.start - b.start);
    /** When the score began, on the context's clock. */
    this.origin = context.currentTime + LEAD_SECONDS - position;
    /** Counts the strikes that have been scheduled or passed over, through every repeat. */
    this.next = this.strikes.filter(({ start }) => start < position).length;
    this.layer = new GainNode(context, { gain: Number(mix.has_layer) });
    this.ducker = new GainNode(context);
    this.output = new GainNode(context, { gain: 0 });
    this.layer.connect(this.ducker).connect(this.output).connect(limiter(context));
    this.setMix(mix);
  }

  position() {
    return Math.max(0, this.context.currentTime - this.origin) % this.score.seconds;
  }

  /** @param {Mix} mix */
  setMix({ volume, has_layer }) {
    const now = this.context.currentTime;
    this.output.gain.setTargetAtTime(volume, now, EASE.volume);
    this.layer.gain.setTargetAtTime(Number(has_layer), now, has_layer ? EASE.layerIn : EASE.layerOut);
  }

  /** @param {number} seconds */
  duck(seconds) {
    const now = this.context.currentTime;
    this.ducker.gain.cancelScheduledValues(now).setTargetAtTime(DUCKED_GAIN, now, EASE.duck).setTargetAtTime(1, now + seconds, EASE.recover);
  }

  /** Fades out over the notes that are already scheduled. */
  leave() {
    this.output.gain.setTargetAtTime(0, this.context.currentTime, EASE.leave);
    setTimeout(() => this.cut(), AHEAD_SECONDS * 1000);
  }

  cut() {
    this.output.disconnect();
  }

  /** Hands the next few seconds to the audio thread. Notes whose time has passed are dropped, not bunched. */
  schedule() {
    const { strikes, score, context } = this;
    for (const [note, end] of this.sounding) if (end < context.currentTime && this.sounding.delete(note)) note.disconnect();
    for (const now = context.currentTime; ; this.next++) {
      const strike = strikes[this.next % strikes.length];
      const time = this.origin + Math.floor(this.next / strikes.length) * score.seconds + strike.start;
      if (time > now + AHEAD_SECONDS) return;
      if (time >= now) this.strike(strike, time);
    }
  }

  /**
   * @param {Strike} strike
   * @param {number} time
   */
  strike({ hold, sample, speed, gain, pan, in_layer }, time) {
    const source = new AudioBufferSourceNode(this.context, { buffer: this.score.samples[sample], playbackRate: speed });
    const envelope = new GainNode(this.context, { gain });
    envelope.gain.setValueAtTime(gain, time + hold).linearRampToValueAtTime(0, time + hold + RELEASE_SECONDS);
    source.connect(envelope).connect(this.panner(pan, in_layer));
    this.sounding.set(envelope, time + hold + RELEASE_SECONDS);
    // Browsers have differed on whether the duration is the sample's or the listener's, so it is the longer.
    source.start(time, 0, (hold + RELEASE_SECONDS) * Math.max(speed, 1));
  }

  /**
   * @param {number} pan
   * @param {boolean} inLayer
   */
  panner(pan, inLayer) {
    const key = `${pan} ${inLayer}`;
    let panner = this.panners.get(key);
    if (!panner) {
      panner = new StereoPannerNode(this.context, { pan, channelCount: 1, channelCountMode: "explicit" });
      panner.connect(inLayer ? this.layer : this.ducker);
      this.panners.set(key, panner);
    }
    return panner;
  }
}
