#!/usr/bin/env node
// Chains and Soccer between two pages over a slow relay: what a frame costs, and whether play ever waits.

import { launch } from "../lib/browser.js";
import { buildSite, percentile, report, timeline } from "../lib/figures.js";

const ROUND_TRIP_MS = 150;
const JITTER_MS = 30;
const MOST_FRAME_MS = 8;
const SECONDS = 30;

/** What each player presses in turn. Every change is one that the other device has guessed wrongly. */
const GAMES = {
  chains: ["ArrowLeft", "KeyX", "ArrowRight", "ArrowRight", "KeyZ", "ArrowLeft", "ArrowDown"],
  soccer: ["ArrowUp", "ArrowLeft", "KeyZ", "ArrowUp", "ArrowRight", "KeyX", "ArrowDown"],
  "soccer-side-by-side": ["ArrowUp", "ArrowLeft", "KeyZ", "ArrowUp", "ArrowRight", "KeyX", "ArrowDown"],
};

/**
 * Runs in the page: delays all that it sends, in order as TCP does, and counts the times that play has waited.
 * @param {{delay: number, jitter: number}} line
 */
function slowDown({ delay, jitter }) {
  const seen = { waits: 0, sent: 0 };
  Object.assign(window, { seen });
  const send = WebSocket.prototype.send;
  let queue = Promise.resolve();
  WebSocket.prototype.send = function (/** @type {Uint8Array} */ bytes) {
    seen.sent += bytes.byteLength;
    const [copy, due] = [Uint8Array.from(bytes), new Promise((done) => setTimeout(done, delay + jitter * (2 * Math.random() - 1)))];
    queue = queue.then(() => due).then(() => send.call(this, copy));
  };
  let wasWaiting = false;
  new MutationObserver(() => {
    const isWaiting = /^Waiting/.test(document.querySelector('[role="status"]')?.textContent ?? "");
    seen.waits += Number(isWaiting && !wasWaiting);
    wasWaiting = isWaiting;
  }).observe(document, { subtree: true, childList: true, characterData: true });
}

/**
 * Runs in the page: holds each key for a fifth of a second, round and round.
 * @param {{keys: string[], seconds: number}} script
 */
async function press({ keys, seconds }) {
  for (let turn = 0; turn < seconds * 5; turn++) {
    const code = keys[turn % keys.length];
    const event = { code, key: code.replace(/^Key/, ""), bubbles: true };
    document.body.dispatchEvent(new KeyboardEvent("keydown", event));
    await new Promise((done) => setTimeout(done, 200));
    document.body.dispatchEvent(new KeyboardEvent("keyup", event));
  }
}

/**
 * @param {import("../lib/browser.js").Visitor} visitor
 * @returns {Promise<{waits: number, sent: number}>}
 */
const seenBy = (visitor) => visitor.page.evaluate("seen");

buildSite();
const site = await launch("dist", { hasRelay: true });
for (const [game, keys] of Object.entries(GAMES)) {
  const players = [await site.visitor(), await site.visitor()];
  for (const player of players) {
    await player.stopPainting();
    await player.page.addInitScript(slowDown, { delay: ROUND_TRIP_MS / 2, jitter: JITTER_MS });
  }
  const [host, guest] = players;
  await host.open(`#/room?game=${game}`);
  await host.waitForStatus(/Waiting for a friend/);
  await guest.open(await host.address());
  for (const player of players) await player.waitForStatus(/^You .*against/);
  await host.page.waitForTimeout(4000);

  const before = await seenBy(host);
  const play = () => Promise.all(players.map(({ page }, seat) => page.evaluate(press, { keys: seat ? keys.toReversed() : keys, seconds: SECONDS })));
  const events = await timeline(host, play);
  const after = await seenBy(host);
  const frames = events.filter(({ name }) => name === "FireAnimationFrame");
  const pages = new Set(frames.map(({ args }) => args.data.frame)).size;
  report(`${game}, 99th percentile frame, ms`, percentile(frames.map(({ tdur = 0 }) => tdur / 1000), 0.99), MOST_FRAME_MS);
  report(`${game}, frames a second`, frames.length / pages / SECONDS);
  report(`${game}, times that play waited in ${SECONDS} s`, after.waits - before.waits, 0);
  report(`${game}, bytes that a player sends in a second`, (after.sent - before.sent) / SECONDS);
  for (const player of players) await player.page.context().close();
}
await site.close();
