// A direct WebRTC channel between the two players of a game in real time; `PageChannel` in `src/platform/web` is the
// other end. The room carries the signals, which can be lost or repeated, so each one holds all that its sender has.

import { isLocal, withoutCandidates } from "./candidates.js";
import { answerNews } from "./loop.js";

/**
 * The call's number, or 0 from somebody who waits for one, and the sender's side of the call so far.
 * @typedef {{call: number, description?: RTCSessionDescriptionInit, candidates: RTCIceCandidateInit[]}} Signal
 */

/** The first and the longest wait before a signal is repeated. It doubles in between. */
const REPEAT_MS = [400, 10_000];
/** The same for giving up a call that has not connected. */
const PATIENCE_MS = [8000, 120_000];
/** No call follows another sooner than this, whatever is heard. */
const CALL_GAP_MS = 2000;
/** These keep a signal within `net::MOST_PACKET_BYTES`, and a flood within bounds. */
const MOST_CANDIDATES = 24;
const MOST_PACKET_BYTES = 16 * 1024 + 1;
const MOST_WAITING = 64;

/** One attempt to connect. Anything that goes wrong in it only leaves the game on the relay. */
class Call {
  startedAt = performance.now();
  isAnswered = false;
  candidatesHeard = 0;

  /**
   * @param {number} number
   * @param {DirectChannel} owner
   */
  constructor(number, owner) {
    this.owner = owner;
    /** @type {Signal} */
    this.signal = { call: number, candidates: [] };
    this.connection = new RTCPeerConnection({ iceServers: owner.iceServers });
    this.connection.onicecandidate = ({ candidate }) => {
      if (!candidate?.candidate || !owner.allows(candidate) || this.signal.candidates.length >= MOST_CANDIDATES) return;
      this.signal.candidates.push(candidate.toJSON());
      owner.signalNow();
    };
    // Each packet repeats what the last one held, so a late one is worth nothing.
    this.channel = this.connection.createDataChannel("inputs", { negotiated: true, id: 0, ordered: false, maxRetransmits: 0 });
    this.channel.binaryType = "arraybuffer";
    this.channel.onmessage = ({ data }) => owner.deliver(data);
    if (owner.isCaller) this.describe().catch(() => {});
  }

  get isOpen() {
    return this.channel.readyState === "open" && this.connection.iceConnectionState.match(/^(connected|completed)$/) !== null;
  }

  async describe() {
    await this.connection.setLocalDescription();
    this.signal.description = withoutCandidates(/** @type {RTCSessionDescription} */ (this.connection.localDescription));
    this.owner.signalNow();
  }

  /** @param {Signal} signal */
  hear({ description, candidates }) {
    if (!description) return;
    if (!this.isAnswered) {
      this.isAnswered = true;
      const heard = this.connection.setRemoteDescription(withoutCandidates(description));
      heard.then(() => (this.owner.isCaller ? undefined : this.describe())).catch(() => {});
    }
    for (const candidate of candidates.slice(this.candidatesHeard, MOST_CANDIDATES)) {
      this.candidatesHeard++;
      if (this.owner.allows(candidate)) this.connection.addIceCandidate(candidate).catch(() => {});
    }
  }
}

export class DirectChannel {
  /** @type {Call | null} */
  call = null;
  /** @type {Uint8Array[]} */
  waiting = [];
  signalledAt = -Infinity;
  repeat = REPEAT_MS[0];
  patience = PATIENCE_MS[0];

  /**
   * @param {boolean} isCaller One side calls, once the other has said that it is waiting.
   * @param {RTCIceServer[]} iceServers
   */
  constructor(isCaller, iceServers) {
    this.isCaller = isCaller;
    this.iceServers = iceServers;
  }

  /**
   * A call leaves the local network only where the site has named ICE servers.
   * @param {RTCIceCandidateInit} candidate
   */
  allows(candidate) {
    return this.iceServers.length > 0 || isLocal(candidate);
  }

  signalNow() {
    [this.signalledAt, this.repeat] = [-Infinity, REPEAT_MS[0]];
    answerNews();
  }

  /** The signal to send now, if one is due. */
  takeSignal() {
    if (this.call?.isOpen) [this.repeat, this.patience] = [REPEAT_MS[0], PATIENCE_MS[0]];
    const isSilent = this.call ? this.call.isOpen : this.isCaller;
    if (isSilent || performance.now() - this.signalledAt < this.repeat) return "";
    [this.signalledAt, this.repeat] = [performance.now(), Math.min(this.repeat * 2, REPEAT_MS[1])];
    return JSON.stringify(this.call?.signal ?? { call: 0, candidates: [] });
  }

  /** @param {string} text The other player has signed it, but may have written anything. */
  hearSignal(text) {
    try {
      /** @type {Signal} */
      const signal = JSON.parse(text);
      if (!Number.isSafeInteger(signal.call)) return;
      if (this.needsNewCall(signal)) {
        this.close();
        this.call = new Call(this.isCaller ? Math.max(Date.now(), signal.call + 1) : signal.call, this);
      }
      if (signal.call === this.call?.signal.call) this.call.hear(signal);
    } catch {
      // The game stays on the relay.
    }
  }

  /** @param {Signal} signal */
  needsNewCall(signal) {
    const { call } = this;
    if (!call) return this.isCaller || signal.call > 0;
    const age = performance.now() - call.startedAt;
    if (!this.isCaller) return signal.call > call.signal.call && age >= CALL_GAP_MS;
    if (!call.isOpen && age >= this.patience) {
      this.patience = Math.min(this.patience * 2, PATIENCE_MS[1]);
      return true;
    }
    // Somebody who answered this call and no longer knows it has reloaded.
    return call.isAnswered && signal.call !== call.signal.call && age >= CALL_GAP_MS;
  }

  /** @param {unknown} data */
  deliver(data) {
    if (!(data instanceof ArrayBuffer) || data.byteLength > MOST_PACKET_BYTES) return;
    this.waiting = [...this.waiting.slice(1 - MOST_WAITING), new Uint8Array(data)];
    answerNews();
  }

  /** @param {Uint8Array<ArrayBuffer>} bytes */
  send(bytes) {
    if (this.call?.isOpen && this.call.channel.bufferedAmount < MOST_PACKET_BYTES) this.call.channel.send(bytes);
  }

  close() {
    this.call?.connection.close();
    this.call = null;
  }
}
