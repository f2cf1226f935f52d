// The address bar and history. Each entry carries the id of the game played there, and the game itself if storage does not have it.
//
// While a sheet is open, the entry has a copy after it, so that Back goes from the copy to the entry and closes the sheet.

import { clipboardCalls } from "./clipboard.js";
import { send } from "./loop.js";
import { element } from "./page.js";

/** @typedef {{link: string, record: string | null, unsaved: string | null}} Address */

const MENU = "#/";
const RETRY_MS = 2000;
/** How long the browser may take to go back before it is taken to have nowhere to go. */
const GOING_BACK_MS = 1500;
let retry = 0;
let leaving = false;
/** The entry that is on screen, as it last stood. An entry and its copy have one `step`. */
let shown = { state: /** @type {Record<string, unknown>} */ ({}), link: "" };
/** Changes that wait for the browser to step off a copy. @type {(() => void)[] | null} */
let waiting = null;
let patience = 0;
let isBackWanted = false;

/**
 * Safari throws when the history changes too often; the last change is then tried again.
 * @param {"pushState" | "replaceState"} how
 * @param {Record<string, unknown>} state
 * @param {string} link
 */
function write(how, state, link) {
  clearTimeout(retry);
  try {
    history[how](state, "", link || undefined);
    shown = { state, link };
  } catch {
    retry = window.setTimeout(() => write(how, state, link), RETRY_MS);
  }
}

/** @param {() => void} change */
function inTurn(change) {
  if (waiting) waiting.push(change);
  else change();
}

/** The entry takes over whatever has changed in its copy. */
function replaceCopy() {
  clearTimeout(patience);
  const changes = waiting ?? [];
  waiting = null;
  write("replaceState", { ...shown.state, isCopy: false }, shown.link);
  changes.forEach(inTurn);
}

function leaveCopy() {
  if (!shown.state.isCopy) return;
  waiting = [];
  patience = window.setTimeout(replaceCopy, GOING_BACK_MS);
  history.back();
}

function matchSheet() {
  if (!isBackWanted) leaveCopy();
  else if (!shown.state.isCopy && !leaving) write("pushState", { ...shown.state, isCopy: true }, shown.link);
}

/**
 * Makes a change that starts from the entry itself.
 * @param {() => void} change
 */
function offCopy(change) {
  inTurn(leaveCopy);
  inTurn(change);
}

function arrive() {
  clearTimeout(retry);
  clearTimeout(patience);
  [leaving, waiting] = [false, null];
  const state = { step: Math.random(), ...history.state };
  shown = { state, link: location.hash };
  write("replaceState", state, location.hash);
  const [record, unsaved] = [state.record, state.unsaved].map((text) => (typeof text === "string" ? text : null));
  send({ arrived: { link: location.hash, record, unsaved } });
  leaveCopy();
}

function onTravel() {
  if (history.state?.step !== shown.state.step) return arrive();
  if (history.state.isCopy) {
    // Forward has gone to the copy of a sheet that is closed.
    shown.state.isCopy = true;
    return leaveCopy();
  }
  if (!waiting) {
    isBackWanted = false;
    send("back");
  }
  replaceCopy();
}

export function watchAddress() {
  addEventListener("popstate", onTravel);
  arrive();
}

function goBack() {
  leaving = true;
  offCopy(() => history.back());
}

export const addressCalls = {
  /** @param {Address} address */
  pushAddress({ link, record, unsaved }) {
    offCopy(() => write("pushState", { record, unsaved, step: Math.random(), from: shown.link.replace(/\?.*/, "") || MENU }, link));
  },

  /** @param {Address} address */
  replaceAddress({ link, record, unsaved }) {
    if (!leaving) inTurn(() => write("replaceState", { ...shown.state, record, unsaved }, link));
  },

  goHome() {
    if (leaving) return;
    if (shown.state.from === MENU) goBack();
    else offCopy(() => (location.hash = MENU));
  },

  /** @param {string} game */
  goBackTo(game) {
    if (!leaving && shown.state.from === MENU + game) goBack();
    return leaving;
  },

  /** @param {boolean} on */
  catchBack(on) {
    isBackWanted = on;
    inTurn(matchSheet);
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
