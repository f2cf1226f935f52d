// The panel shown while the program is not running: a loading bar, or what went wrong.

import { element, outline } from "./page.js";

const WORDS = {
  reload: ["Reload", "読み込み直す"],
  menu: ["Menu", "メニュー"],
  details: ["What went wrong", "エラーの内容"],
  copy: ["Copy", "コピー"],
  copied: ["Copied", "コピーしました"],
  network: [
    "Goraku could not be downloaded. Check the connection and try again.",
    "五楽を読み込めませんでした。接続を確かめて、もう一度お試しください。",
  ],
  browser: [
    "This browser is too old for Goraku, which needs Safari 16.4, Chrome 111, Firefox 119 or later.",
    "このブラウザでは五楽を動かせません。Safari 16.4、Chrome 111、Firefox 119 以降が必要です。",
  ],
  miscompiled: [
    "This browser works out Goraku's games wrongly. Update it, or on an iPhone or iPad update the system. Your saves are safe.",
    "このブラウザでは、五楽の計算が正しくできません。ブラウザを（iPhone や iPad では OS を）更新してください。記録は無事です。",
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

/** @param {keyof WORDS} name */
function say(name) {
  return WORDS[name][(outline.lang || navigator.language).startsWith("ja") ? 1 : 0];
}

/**
 * @param {string} id
 * @param {() => void} press
 * @param {keyof WORDS} label
 */
function showButton(id, press, label) {
  return Object.assign(element(id), { textContent: say(label), onclick: press, hidden: false });
}

/** @param {"network" | "browser" | "miscompiled" | "webgl" | "context" | "crash"} cause */
export function showTrouble(cause) {
  if (stopped) return;
  stopped = true;
  outline.hidden = bar.hidden = true;
  element("panel").hidden = false;
  Object.assign(element("trouble"), { textContent: say(cause), hidden: false });
  showButton("reload", () => location.reload(), "reload").focus();
}

/**
 * Stops the program, and shows what it said or threw so that the player can copy it into a report.
 * @param {unknown} error
 */
export function showCrash(error) {
  if (stopped) return;
  console.error(error);
  showTrouble("crash");
  const version = document.querySelector("meta[name=version]")?.getAttribute("content");
  const report = /** @type {HTMLTextAreaElement} */ (element("report"));
  Object.assign(report, { value: `${error}\nGoraku ${version} at ${location.hash || "#/"}`, ariaLabel: say("details"), hidden: false });
  // Where the clipboard is refused, the text is left selected for the player to copy.
  const copy = () => {
    report.select();
    navigator.clipboard?.writeText(report.value).then(() => showButton("copy", copy, "copied"), () => {});
  };
  showButton("copy", copy, "copy");
  // The game in the address may be what crashes, and an installed app has no address bar to leave it by.
  const leave = () => {
    history.pushState(null, "", "#/");
    location.reload();
  };
  showButton("menu", leave, "menu");
}
