// Pointers, keys and the page's comings and goings, as the program's events.

import { listenForGamepads } from "./gamepad.js";
import { frameNow, send } from "./loop.js";
import { hasStopped } from "./panel.js";
import { listenForPastes } from "./paste.js";
import { capture, listenForWheel, listenOnSurface, preventPointerDefaults } from "./surface.js";

const PHASES = /** @type {const} */ ({
  pointerdown: "down",
  pointermove: "move",
  pointerup: "up",
  pointercancel: "cancel",
});

/**
 * @param {PointerEvent} event
 * @param {string} phase
 */
function onPointer(event, phase) {
  if (phase === "down") {
    if (event.button !== 0 || !capture(event)) return;
    // Touches do not move the focus here, which would leave a phone's keyboard open.
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  }
  const finger = event.pointerType !== "mouse";
  send({ pointer: { id: event.pointerId, phase, x: event.clientX, y: event.clientY, finger, time: event.timeStamp / 1000 } });
  // Safari allows copying, sharing and its keyboard only from within the gesture.
  if (phase === "up") frameNow();
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  // gl.js would swallow Tab.
  event.stopPropagation();
  const down = event.type === "keydown";
  const command = event.ctrlKey || event.metaKey;
  if (hasStopped() || event.key === "Tab" || event.isComposing || (down && event.altKey)) return;
  if (event.target instanceof HTMLInputElement && !["Escape", "Enter"].includes(event.key)) return;
  if (event.target instanceof HTMLTextAreaElement && event.key !== "Escape") {
    if (event.key !== "Enter" || event.shiftKey || event.target.enterKeyHint !== "go") return;
    event.preventDefault();
  }
  if (event.target instanceof HTMLButtonElement && down && ["Enter", " "].includes(event.key)) return;
  if (down && !command && /^(Arrow.*| |\/|')$/.test(event.key)) event.preventDefault();
  const name = /^[a-z]$/i.test(event.key) ? `Key${event.key.toUpperCase()}` : event.code;
  const printed = [...event.key].length === 1 && !event.shiftKey ? event.key : null;
  send({ key: { name, printed, down, repeat: event.repeat, shift: event.shiftKey, command } });
}

/** @param {boolean} hidden */
function onVisibility(hidden) {
  if (hidden) send("interrupted");
  send({ hidden });
  frameNow();
}

export function listenForInput() {
  for (const [type, phase] of Object.entries(PHASES)) {
    listenOnSurface(/** @type {keyof PHASES} */ (type), (event) => onPointer(event, phase));
  }
  preventPointerDefaults();
  listenForWheel((wheel) => send({ wheel }));
  addEventListener("keydown", onKey, true);
  addEventListener("keyup", onKey, true);
  listenForGamepads();
  // gl.js would try to cancel touch events that cannot be, which the browser reports as an error.
  for (const type of ["touchstart", "touchmove", "touchend", "touchcancel"]) {
    addEventListener(type, (event) => event.cancelable || event.stopPropagation(), true);
  }
  listenForPastes();
  addEventListener("blur", () => send("interrupted"));
  addEventListener("orientationchange", () => send("interrupted"));
  document.addEventListener("visibilitychange", () => onVisibility(document.hidden));
  addEventListener("pagehide", () => onVisibility(true));
  // The program stops with the context, so first it saves.
  addEventListener("webglcontextlost", () => onVisibility(true), true);
  addEventListener("pageshow", () => onVisibility(document.hidden));
  onVisibility(document.hidden);
}
