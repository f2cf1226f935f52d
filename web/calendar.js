// The time on the player's own calendar, and on a clock that nobody can set.

import { requestFrame } from "./loop.js";

const DAY_MS = 86_400_000;
const MINUTE_MS = 60_000;
const LOADED_AT = Date.now() - performance.now();
let watch = 0;

export const monotonicSeconds = () => (LOADED_AT + performance.now()) / 1000;

function localMilliseconds() {
  const now = new Date();
  return now.getTime() - now.getTimezoneOffset() * MINUTE_MS;
}

/**
 * Draws a frame when the date changes. A timer set for midnight would be late after a sleep.
 * @param {number} shown the time at the last frame that asked
 */
function watchDate(shown) {
  const now = localMilliseconds();
  clearTimeout(watch);
  if (Math.floor(now / DAY_MS) !== Math.floor(shown / DAY_MS)) requestFrame();
  else watch = window.setTimeout(watchDate, MINUTE_MS - (now % MINUTE_MS), shown);
}

export const calendarCalls = {
  localTime() {
    const now = localMilliseconds();
    watchDate(now);
    return now / 1000;
  },
};
