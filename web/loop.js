// When the program runs: a frame after each event or timer, and thinking between frames.

import { canvas } from "./page.js";
import { hasStopped, showCrash, showTrouble } from "./panel.js";

/** How long a frame that is asked for waits in a hidden page. The browser may make it longer. */
const HIDDEN_FRAME_MS = 250;

/** @type {unknown[]} */
const queue = [];
const pump = new MessageChannel();
let running = false;
let frameWanted = false;
let awaiting = false;
/** @type {((now: number) => boolean) | null} */
let poller = null;
let working = false;
let timer = 0;
let runsHidden = false;
let hiddenTimer = 0;

/**
 * Calls the program, unless it has stopped. Whatever is thrown leaves it half way through its work, and so stops it.
 * @template T
 * @param {() => T} call
 */
export function enter(call) {
  try {
    return hasStopped() ? undefined : call();
  } catch (error) {
    if (canvas.getContext("webgl")?.isContextLost()) showTrouble("context");
    else showCrash(error);
  }
}

/** Runs a frame now. A hidden page gets no animation frames, yet must save. */
export function frameNow() {
  if (running) enter(wasm_exports.frame);
}

function awaitRefresh() {
  if (!awaiting) requestAnimationFrame(onRefresh);
  awaiting = true;
}

/** @param {number} now */
function onRefresh(now) {
  awaiting = false;
  // Polling comes first, so that what it finds shows in this very frame.
  if (poller && !hasStopped() && poller(now)) awaitRefresh();
  else poller = null;
  if (!frameWanted) return;
  frameWanted = false;
  frameNow();
}

function onHiddenFrame() {
  clearTimeout(hiddenTimer);
  hiddenTimer = 0;
  frameWanted = false;
  frameNow();
}

export function requestFrame() {
  frameWanted = true;
  awaitRefresh();
  if (runsHidden && document.hidden) hiddenTimer ||= window.setTimeout(onHiddenFrame, HIDDEN_FRAME_MS);
}

/**
 * Has timers stand in for animation frames while the page is hidden, so that a room keeps up its heartbeat.
 * @param {boolean} on
 */
export function runWhileHidden(on) {
  runsHidden = on;
}

/** Asks for a frame, which a hidden page runs at once because its timers are slowed. */
export function answerNews() {
  // The program cannot be entered twice, and a microtask waits for it to return.
  if (document.hidden) queueMicrotask(onHiddenFrame);
  else requestFrame();
}

/**
 * Calls a function at each refresh of the screen, without drawing, for as long as it returns true.
 * @param {(now: number) => boolean} poll
 */
export function pollEachFrame(poll) {
  poller = poll;
  awaitRefresh();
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

/**
 * Queues an event unless it is waiting already, as it may be for long in a hidden page.
 * @param {string} event
 */
export function sendOnce(event) {
  if (!queue.includes(event)) send(event);
}

// Messages, unlike timers, follow one another with no pause, yet let frames and input through.
pump.port1.onmessage = () => {
  working = Boolean(enter(wasm_exports.goraku_work));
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
