// Full screen and the wake lock. A browser may lack or refuse either, and play goes on without.

import { send } from "./loop.js";

let presenting = false;
/** @type {Promise<WakeLockSentinel | null> | undefined} */
let lock;

function updateLock() {
  lock?.then((held) => held?.release());
  lock = presenting && !document.hidden ? navigator.wakeLock?.request("screen").catch(() => null) : undefined;
}

/** @param {boolean} on */
function present(on) {
  if (on === presenting) return;
  presenting = on;
  updateLock();
  if (on) document.documentElement.requestFullscreen?.().catch(() => null);
  else if (document.fullscreenElement) document.exitFullscreen().catch(() => null);
}

// The browser keeps the Escape that leaves full screen to itself, so it is passed on.
document.addEventListener("fullscreenchange", () => {
  if (!presenting || document.fullscreenElement) return;
  for (const down of [true, false]) send({ key: { name: "Escape", down, repeat: false, shift: false, command: false } });
});
// The browser drops the lock whenever the page is hidden.
document.addEventListener("visibilitychange", updateLock);
// Going back leaves the scene that asked.
addEventListener("popstate", () => present(false));

export const screenCalls = { present };
