// The canvas and the accessible elements over it, as one surface for fingers, the mouse and the wheel.
//
// A screen reader finds what is under a finger by the browser's own hit test, so those elements must take pointer
// events. A real pointer is handed on to the program, and only a keyboard or a screen reader clicks them.

import { canvas, outline } from "./page.js";

/** A click this soon after a real pointer has lifted is that pointer's. */
const CLICK_MS = 500;
const PIXELS_A_LINE = 16;

/**
 * Listens everywhere but in text fields, which the browser looks after.
 * @template {keyof HTMLElementEventMap} Type
 * @param {Type} type
 * @param {(event: HTMLElementEventMap[Type]) => void} listener
 */
export function listenOnSurface(type, listener) {
  /** @param {HTMLElementEventMap[Type]} event */
  const unlessInField = (event) => {
    if (!(event.target instanceof HTMLInputElement || event.target instanceof HTMLTextAreaElement)) listener(event);
  };
  for (const layer of [/** @type {HTMLElement} */ (canvas), outline]) layer.addEventListener(type, unlessInField, { passive: false });
}

/**
 * Gives the rest of a press to the canvas. Returns false for one that a screen reader has made up to go with its click.
 * @param {PointerEvent} event
 */
export function capture({ pointerId, target }) {
  try {
    canvas.setPointerCapture(pointerId);
  } catch {
    // Only a pointer that is really down can be captured.
  }
  return target === canvas || canvas.hasPointerCapture(pointerId);
}

/** Keeps a real pointer from also focusing or clicking the element under it, or bringing up a menu. */
export function preventPointerDefaults() {
  let liftedAt = -Infinity;
  canvas.addEventListener("pointerup", (event) => (liftedAt = event.timeStamp));
  // A click from the keyboard has a `detail` of 0.
  outline.addEventListener(
    "click",
    (event) => {
      if (event.target instanceof HTMLButtonElement && event.detail > 0 && event.timeStamp - liftedAt < CLICK_MS) event.stopPropagation();
    },
    true,
  );
  listenOnSurface("mousedown", (event) => {
    event.preventDefault();
    // In a frame, the press would otherwise not bring the keyboard here.
    window.focus();
  });
  listenOnSurface("touchstart", (event) => event.preventDefault());
  listenOnSurface("contextmenu", (event) => event.preventDefault());
}

/**
 * Reports the wheel in CSS pixels, but leaves it to the browser's zoom while Control or Command is held.
 * @param {(pixels: number) => void} onWheel
 */
export function listenForWheel(onWheel) {
  // A pinch on a touchpad also comes as a wheel with `ctrlKey`, though no key is down. That one zooms a map.
  let isKeyHeld = false;
  for (const type of /** @type {const} */ (["keydown", "keyup", "pointermove"])) {
    addEventListener(type, (event) => (isKeyHeld = event.ctrlKey), true);
  }
  // gl.js would cancel it.
  addEventListener("wheel", (event) => ((event.ctrlKey && isKeyHeld) || event.metaKey) && event.stopPropagation(), true);
  listenOnSurface("wheel", (event) => {
    event.preventDefault();
    onWheel(event.deltaY * (event.deltaMode === 0 ? 1 : PIXELS_A_LINE));
  });
}
