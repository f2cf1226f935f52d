// How long this browser keeps a site's storage, and asking it to keep it longer.

import { element } from "./page.js";

function isInAnotherSite() {
  try {
    return top?.location.origin !== location.origin;
  } catch {
    return true;
  }
}

/** One of the program's `Retention`s. No browser tells its policy, so it is inferred from the engine. */
function findRetention() {
  if (isInAnotherSite()) return { framed: { has_own_site: Boolean(element("home").getAttribute("href")) } };
  // Only Apple's WebKit has this, and every browser on an iPhone is built on that.
  if (!("GestureEvent" in window)) return "lasting";
  if (matchMedia("(display-mode: standalone)").matches || Reflect.get(navigator, "standalone")) return "separate_app";
  // An iPad calls itself a Mac, but has a touch screen.
  return { one_week: { has_dock: navigator.maxTouchPoints === 0 } };
}

export const retention = findRetention();

/** Plain HTTP has no storage manager, and a frame's request would be refused. */
export const canPersist = Boolean(navigator.storage?.persist) && !isInAnotherSite();

export const retentionCalls = {
  persist() {
    navigator.storage.persist().catch(() => {});
  },
};
