// Gamepads, as keys that say whose pad they are from, and a stick for each of two players.

import { pollEachFrame, send } from "./loop.js";
import { unlockSound } from "./sound.js";

/** Buttons by their number in the standard layout: A, B, X, the shoulders, and Start. */
const BUTTONS = [
  { number: 0, name: "Enter" },
  { number: 1, name: "Escape" },
  { number: 2, name: "Space" },
  { number: 4, name: "Tab", shift: true },
  { number: 5, name: "Tab" },
  // In play B has a job of its own, so Start is the keyboard's Escape.
  { number: 9, name: "Escape", shared: true },
];
const WAYS = [
  { number: 12, name: "ArrowUp", x: 0, y: -1 },
  { number: 13, name: "ArrowDown", x: 0, y: 1 },
  { number: 14, name: "ArrowLeft", x: -1, y: 0 },
  { number: 15, name: "ArrowRight", x: 1, y: 0 },
];
/** A pad of unknown layout numbers its buttons as it likes. Only the first few are sure to be under the thumb. */
const SURE_BUTTONS = 3;
/** A worn stick rests anywhere within this tilt. */
const DEAD_ZONE = 0.25;
/** The tilt that presses an arrow, and the smaller one that keeps it down, so that it does not chatter. */
const [PRESSING, HOLDING] = [0.6, 0.45];
/** A stick's tremor is rounded away, to this many steps each way. */
const STEPS = 32;
const [REPEAT_AFTER_MS, REPEAT_EVERY_MS] = [400, 110];

/** @typedef {{name: string, shift?: boolean, shared?: boolean}} Key */

/** @typedef {{player: number, stick: number[], held: Map<Key, number>}} Pad `held` says when each key repeats. */

/** By the browser's index. @type {Map<number, Pad>} */
const pads = new Map();

/**
 * @param {Gamepad} device
 * @param {number} number in the standard layout
 */
function isPressed({ buttons, mapping }, number) {
  return (mapping === "standard" || number < SURE_BUTTONS) && buttons[number]?.pressed;
}

/**
 * The cross if it is pressed, or else the left stick.
 * @param {Gamepad} device
 */
function tilt(device) {
  const [x = 0, y = 0] = device.axes;
  const ways = WAYS.filter(({ number }) => isPressed(device, number));
  if (ways.length > 0) return ways.reduce(([right, down], way) => [right + way.x, down + way.y], [0, 0]);
  return Math.hypot(x, y) < DEAD_ZONE ? [0, 0] : [x, y].map((part) => Math.round(part * STEPS) / STEPS);
}

/**
 * Sends what has changed.
 * @param {Pad} pad
 * @param {Key[]} buttons
 * @param {number[]} stick
 * @param {number} now
 */
function update(pad, buttons, [x, y], now) {
  const { player, held } = pad;
  if (x !== pad.stick[0] || y !== pad.stick[1]) send({ stick: { player, x, y } });
  pad.stick = [x, y];
  const ways = WAYS.filter((way) => way.x * x + way.y * y >= (held.has(way) ? HOLDING : PRESSING));
  for (const key of /** @type {Key[]} */ ([...WAYS, ...BUTTONS])) {
    const [isWay, due] = [ways.some((way) => way === key), held.get(key)];
    const down = isWay || buttons.includes(key);
    if (due === undefined ? !down : down && now < due) continue;
    const repeat = down && due !== undefined;
    if (down) held.set(key, now + (isWay ? (repeat ? REPEAT_EVERY_MS : REPEAT_AFTER_MS) : Infinity));
    else held.delete(key);
    const { name, shift = false, shared } = key;
    send({ key: { name, down, repeat, shift, command: false, pad: shared ? null : player } });
    unlockSound();
  }
}

/**
 * Reads every pad, and says whether there is one.
 * @param {number} now
 */
function poll(now) {
  const devices = navigator.getGamepads().flatMap((device) => (device?.connected ? device : []));
  for (const [index, pad] of pads) {
    if (devices.some((device) => device.index === index)) continue;
    update(pad, [], [0, 0], now);
    pads.delete(index);
    // A flat battery should not lose the game.
    send("interrupted");
  }
  for (const device of devices) {
    const buttons = BUTTONS.filter(({ number }) => isPressed(device, number));
    const [pad, stick] = [pads.get(device.index), tilt(device)];
    if (pad) update(pad, buttons, stick, now);
    // A pad counts once it is at rest: the press that woke it does nothing, and nor does a set of pedals.
    else if (buttons.length === 0 && !stick.some(Boolean)) {
      const player = Number([...pads.values()].some((other) => other.player === 0));
      pads.set(device.index, { player, stick, held: new Map() });
    }
  }
  return devices.length > 0;
}

export function listenForGamepads() {
  addEventListener("gamepadconnected", () => pollEachFrame(poll));
  // A pad may have been woken while the program was on its way. An embedding page may forbid pads altogether.
  try {
    if (navigator.getGamepads().some(Boolean)) pollEachFrame(poll);
  } catch {
    // There are then no events either.
  }
}
