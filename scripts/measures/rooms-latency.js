#!/usr/bin/env node
// How soon a guest has a board, how soon a move reaches the other screen, and how much a room sends, on loopback.

import { TIME_TO_SEE_MS, launch } from "../lib/browser.js";
import { buildSite, median, report } from "../lib/figures.js";

/** Both giraffes step out, back and out again. */
const MOVES = ["c1c2", "a4a3", "c2c1", "a3a4", "c1c2", "a4a3"];
const ROOMS = 5;

/** Runs in the page: notes when the status last changed and a pointer was last lifted, and counts the bytes sent. */
function watchPage() {
  const seen = { changed: 0, lifted: 0, sent: 0 };
  Object.assign(window, { seen });
  addEventListener("pointerup", () => (seen.lifted = Date.now()), true);
  let status = "";
  new MutationObserver(() => {
    const now = document.querySelector('[role="status"]')?.textContent ?? "";
    if (now !== status) [status, seen.changed] = [now, Date.now()];
  }).observe(document, { subtree: true, childList: true, characterData: true });
  const send = WebSocket.prototype.send;
  WebSocket.prototype.send = function (/** @type {Uint8Array} */ bytes) {
    seen.sent += bytes.byteLength;
    send.call(this, bytes);
  };
}

/**
 * @param {import("../lib/browser.js").Visitor} visitor
 * @returns {Promise<{changed: number, lifted: number, sent: number}>}
 */
const seenBy = (visitor) => visitor.page.evaluate("seen");

buildSite();
const site = await launch("dist", { hasRelay: true });
/** @type {number[][]} */
const [joins, moves, bytes] = [[], [], []];
for (let room = 0; room < ROOMS; room++) {
  const players = [await site.visitor({ reducedMotion: "reduce" }), await site.visitor({ reducedMotion: "reduce" })];
  for (const player of players) {
    await player.stopPainting();
    await player.page.addInitScript(watchPage);
  }
  const [host, guest] = players;
  await host.open("#/room?game=shogi");
  await host.waitForStatus(/Waiting for a friend/);
  const [link, opened] = [await host.address(), Date.now()];
  await guest.open(link);
  await guest.waitForStatus(/'s turn/);
  joins.push((await seenBy(guest)).changed - opened);
  const before = (await seenBy(host)).sent;
  for (const [index, move] of MOVES.entries()) {
    const [mover, other] = [players[index % 2], players[1 - (index % 2)]];
    await mover.page.waitForTimeout(TIME_TO_SEE_MS);
    await mover.drag(new RegExp(`^${move.slice(0, 2)},`), new RegExp(`^${move.slice(2)},`));
    await other.waitForStatus(/Your turn/);
    moves.push((await seenBy(other)).changed - (await seenBy(mover)).lifted);
  }
  bytes.push(((await seenBy(host)).sent - before) / MOVES.length);
  for (const player of players) await player.page.context().close();
}
await site.close();
report("From opening an invitation on a first visit to the board, median ms", median(joins), 2000);
report("From lifting a finger to the move on the other screen, median ms", median(moves), 50);
report("Bytes that each player sends for a move of Animal Shogi", median(bytes));
