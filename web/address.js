// The address bar and history. Each entry carries the id of the game played there, and the game itself if storage does not have it.

import { clipboardCalls } from "./clipboard.js";
import { send } from "./loop.js";
import { element } from "./page.js";

/** @typedef {{link: string, record: string | null, unsaved: string | null}} Address */

const MENU = "#/";
const RETRY_MS = 2000;
let retry = 0;
let leaving = false;

function arrive() {
  clearTimeout(retry);
  leaving = false;
  const [record, unsaved] = [history.state?.record, history.state?.unsaved].map((text) => (typeof text === "string" ? text : null));
  send({ arrived: { link: location.hash, record, unsaved } });
}

export function watchAddress() {
  addEventListener("popstate", arrive);
  arrive();
}

/**
 * Safari throws when the history changes too often; the last change is then tried again.
 * @param {() => void} change
 */
function changeHistory(change) {
  clearTimeout(retry);
  try {
    change();
  } catch {
    retry = window.setTimeout(() => changeHistory(change), RETRY_MS);
  }
}

export const addressCalls = {
  /** @param {Address} address */
  pushAddress({ link, record, unsaved }) {
    const afterMenu = ["", MENU].includes(location.hash);
    changeHistory(() => history.pushState({ record, unsaved, afterMenu }, "", link));
  },

  /** @param {Address} address */
  replaceAddress({ link, record, unsaved }) {
    if (!leaving) changeHistory(() => history.replaceState({ ...history.state, record, unsaved }, "", link));
  },

  goHome() {
    if (leaving) return;
    if (history.state?.afterMenu) {
      leaving = true;
      history.back();
    } else {
      location.hash = MENU;
    }
  },

  /**
   * A host that frames the page, as itch.io does, gives it an address that does not last.
   * @param {string} link
   */
  fullLink: (link) => new URL(link, window === top ? location.href : /** @type {HTMLLinkElement} */ (element("home")).href).href,

  /** @param {string} url */
  openSite(url) {
    // With "noopener" there would be no telling whether the browser had blocked the tab.
    const tab = window.open(url, "_blank");
    if (tab) tab.opener = null;
    else clipboardCalls.copy(url);
  },
};
