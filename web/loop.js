// When the program runs: a frame after each event or timer, and thinking between frames.

import { hasStopped } from "./panel.js";

/** @type {unknown[]} */
const queue = [];
const pump = new MessageChannel();
let running = false;
let frameWanted = false;
let working = false;
let timer = 0;

/** Runs a frame now. A hidden page gets no animation frames, yet must save. */
export function frameNow() {
  if (running && !hasStopped()) wasm_exports.frame();
}

export function requestFrame() {
  if (frameWanted) return;
  frameWanted = true;
  requestAnimationFrame(() => {
    frameWanted = false;
    frameNow();
  });
}

export function startLoop() {
  running = true;
}

/**
 * Queues one of the program's `Event`s.
 * @param {unknown} event
 */
export function send(event) {
  queue.push(event);
  requestFrame();
}

// Messages, unlike timers, follow one another with no pause, yet let frames and input through.
pump.port1.onmessage = () => {
  working = !hasStopped() && Boolean(wasm_exports.goraku_work());
  if (working) pump.port2.postMessage(null);
};

export const loopCalls = {
  events: () => queue.splice(0),

  /**
   * @param {number | null} seconds until the next frame, if one is wanted
   * @param {boolean} hasWork
   */
  rest(seconds, hasWork) {
    clearTimeout(timer);
    if (seconds === 0) requestFrame();
    else if (seconds !== null) timer = window.setTimeout(requestFrame, seconds * 1000);
    if (hasWork && !working) {
      working = true;
      pump.port2.postMessage(null);
    }
  },
};
