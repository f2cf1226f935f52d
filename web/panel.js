// The panel shown while the program is not running: a loading bar, or what went wrong.

import { element, outline } from "./page.js";

const WORDS = {
  reload: ["Reload", "読み込み直す"],
  menu: ["Menu", "メニュー"],
  network: [
    "Goraku could not be downloaded. Check the connection and try again.",
    "五楽を読み込めませんでした。接続を確かめて、もう一度お試しください。",
  ],
  browser: [
    "This browser is too old for Goraku, which needs Safari 16.4, Chrome 111, Firefox 119 or later.",
    "このブラウザでは五楽を動かせません。Safari 16.4、Chrome 111、Firefox 119 以降が必要です。",
  ],
  webgl: [
    "Goraku draws with WebGL, which is switched off or missing in this browser.",
    "五楽の表示には WebGL が必要ですが、このブラウザでは使えません。",
  ],
  context: [
    "The browser took the screen away from Goraku. Reload to carry on with your game.",
    "画面の表示が止まりました。読み込み直すと、続きから遊べます。",
  ],
  crash: [
    "Something went wrong in Goraku. Reload to carry on with your game.",
    "五楽で問題が起きました。読み込み直すと、続きから遊べます。",
  ],
};

const bar = /** @type {HTMLProgressElement} */ (element("loading"));
let stopped = false;

/** Whether the program has stopped for good. */
export function hasStopped() {
  return stopped;
}

/** @param {number} fraction */
export function showProgress(fraction) {
  bar.value = fraction;
}

export function hidePanel() {
  element("panel").hidden = !stopped;
}

/** @param {Exclude<keyof WORDS, "reload" | "menu">} cause */
export function showTrouble(cause) {
  if (stopped) return;
  stopped = true;
  const language = outline.lang || navigator.language;
  const column = language.startsWith("ja") ? 1 : 0;
  const [trouble, reload] = [element("trouble"), element("reload")];
  trouble.textContent = WORDS[cause][column];
  reload.textContent = WORDS.reload[column];
  reload.onclick = () => location.reload();
  outline.hidden = bar.hidden = true;
  element("panel").hidden = trouble.hidden = reload.hidden = false;
  // The game in the address may be what crashes, and an installed app has no address bar to leave it by.
  if (cause === "crash") {
    const menu = Object.assign(document.createElement("button"), { textContent: WORDS.menu[column] });
    menu.onclick = () => {
      history.pushState(null, "", "#/");
      location.reload();
    };
    reload.after(menu);
  }
  reload.focus();
}
