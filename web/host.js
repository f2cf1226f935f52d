// The functions that the program imports; `src/platform/web` is the other end.

import { addressCalls } from "./address.js";
import { backupCalls } from "./backup.js";
import { calendarCalls, monotonicSeconds } from "./calendar.js";
import { clipboardCalls } from "./clipboard.js";
import { deviceCalls } from "./device.js";
import { fileCalls } from "./files.js";
import { letteringCalls } from "./lettering.js";
import { loopCalls, requestFrame } from "./loop.js";
import { directCalls, loadPayload, networkCalls } from "./network.js";
import { outlineCalls } from "./outline.js";
import { showCrash, showTrouble } from "./panel.js";
import { retentionCalls } from "./retention.js";
import { partCalls } from "./parts.js";
import { screenCalls } from "./screen.js";
import { loadInstrument, loadSound, soundCalls } from "./sound.js";
import { storageCalls } from "./storage.js";

/** @type {Record<string, Function>} */
const calls = {
  ...addressCalls,
  ...backupCalls,
  ...calendarCalls,
  ...clipboardCalls,
  ...deviceCalls,
  ...fileCalls,
  ...letteringCalls,
  ...loopCalls,
  ...networkCalls,
  ...directCalls,
  ...outlineCalls,
  ...retentionCalls,
  ...partCalls,
  ...screenCalls,
  ...soundCalls,
  ...storageCalls,

  inputTime: () => new Event("now").timeStamp / 1000,
  random: () => crypto.getRandomValues(new Uint32Array(1))[0],
  nfkc: (/** @type {string} */ text) => text.normalize("NFKC"),
  crash: showCrash,
  miscompiled: () => showTrouble("miscompiled"),
};

const encoder = new TextEncoder();
const decoder = new TextDecoder();
/** @type {Uint8Array} */
let reply = new Uint8Array();

/**
 * Half a surrogate pair, which a damaged save or a paste may hold, is not text to Rust.
 * @param {string} _key
 * @param {unknown} value
 */
function wellFormed(_key, value) {
  return typeof value === "string" ? value.toWellFormed() : value;
}

/**
 * Mending every string is slow for a list of thousands, so it is done only if the JSON has an escaped surrogate.
 * @param {unknown} value
 */
function toJson(value) {
  const json = JSON.stringify(value);
  return json.includes("\\ud") ? JSON.stringify(value, wellFormed) : json;
}

export const imports = {
  /**
   * @param {number} pointer
   * @param {number} length
   */
  goraku_call(pointer, length) {
    const [name, parameters] = JSON.parse(decoder.decode(new Uint8Array(wasm_memory.buffer, pointer, length)));
    const result = calls[name](...parameters) ?? null;
    reply = result instanceof Uint8Array ? result : encoder.encode(toJson(result));
    return reply.length;
  },

  /** @param {number} pointer */
  goraku_reply(pointer) {
    new Uint8Array(wasm_memory.buffer).set(reply, pointer);
  },

  /**
   * @param {number} id
   * @param {number} pointer
   * @param {number} count
   * @param {number} rate
   */
  goraku_load_sound(id, pointer, count, rate) {
    const memory = /** @type {ArrayBuffer} */ (wasm_memory.buffer);
    loadSound(id >>> 0, new Float32Array(memory, pointer, count), rate);
  },

  /**
   * @param {number} index
   * @param {number} pointer
   * @param {number} count
   * @param {number} rate
   */
  goraku_load_instrument(index, pointer, count, rate) {
    const memory = /** @type {ArrayBuffer} */ (wasm_memory.buffer);
    loadInstrument(index, new Float32Array(memory, pointer, count), rate);
  },

  /**
   * @param {number} pointer
   * @param {number} length
   */
  goraku_load_payload(pointer, length) {
    loadPayload(new Uint8Array(wasm_memory.buffer, pointer, length));
  },

  goraku_monotonic: monotonicSeconds,

  // gl.js would postpone a frame that is already on its way, and draw one after a crash.
  sapp_schedule_update: requestFrame,
};
