// The screen's size and the owner's preferences.

import { enter, frameNow, requestFrame } from "./loop.js";
import { canvas, outline } from "./page.js";
import { canPersist, retention } from "./retention.js";

const dark = matchMedia("(prefers-color-scheme: dark)");
const calm = matchMedia("(prefers-reduced-motion: reduce)");
let density = 1;
let insets = [0, 0, 0, 0];
/** Reading the device is too slow to do in every frame. */
let hasChanged = false;

function onChange() {
  hasChanged = true;
  requestFrame();
}

function measure() {
  const style = getComputedStyle(outline);
  insets = [style.paddingTop, style.paddingRight, style.paddingBottom, style.paddingLeft].map(parseFloat);
  density = devicePixelRatio;
  hasChanged = true;
  const width = Math.max(1, Math.round(canvas.clientWidth * density));
  const height = Math.max(1, Math.round(canvas.clientHeight * density));
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  enter(() => wasm_exports.resize(width, height));
  // Resizing clears the canvas, which would otherwise show black for a frame.
  frameNow();
}

function watchDensity() {
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", watchDensity, { once: true });
  measure();
}

export function watchDevice() {
  // gl.js watches only the window, which misses a phone's toolbar sliding away.
  window.onresize = null;
  new ResizeObserver(measure).observe(canvas);
  watchDensity();
  dark.addEventListener("change", onChange);
  calm.addEventListener("change", onChange);
  addEventListener("languagechange", onChange);
}

export const deviceCalls = {
  device: () => ({
    density,
    insets,
    locale: navigator.languages.find((tag) => /^(en|ja)\b/.test(tag)) ?? navigator.language,
    dark: dark.matches,
    reduced_motion: calm.matches,
    shares: "share" in navigator,
    has_silent_mode: "audioSession" in navigator && navigator.maxTouchPoints > 0,
    // Desktop browsers have the call too, but nothing to shake.
    can_vibrate: "vibrate" in navigator && matchMedia("(pointer: coarse)").matches,
    retention,
    can_persist: canPersist,
    touch_first: matchMedia("(pointer: coarse)").matches,
  }),

  changedDevice() {
    if (!hasChanged) return null;
    hasChanged = false;
    return deviceCalls.device();
  },
};
