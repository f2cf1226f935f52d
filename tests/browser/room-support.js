// Devices in a room, on a site that has the embedded broker.

import assert from "node:assert/strict";
import { after, before } from "node:test";
import { Visitor, launch } from "../../scripts/lib/browser.js";

export const OWN_TURN = /Your turn/;

export let site;
before(async () => (site = await launch("dist", { hasRelay: true })));
after(() => site.close());

/** A device of its own. With `relays`, its site names those in place of the embedded broker. */
export async function device(t, link, relays) {
  const visitor = await site.visitor({ reducedMotion: "reduce" });
  const context = visitor.page.context();
  t.after(() => context.close());
  if (relays) await context.route("**/relays.json", (route) => route.fulfill({ json: { relays, ice: [] } }));
  visitor.firstSocket = new Promise((done) => visitor.page.once("websocket", done));
  await visitor.stopPainting();
  await visitor.open(link);
  return visitor;
}

export async function secondTab(visitor, link) {
  const tab = await Visitor.join(visitor.page.context(), site.url, true);
  await tab.stopPainting();
  await tab.open(link);
  return tab;
}

/** The invitation to the room that this device has just opened. */
export async function invite(host) {
  await host.button("Copy link").waitFor();
  const link = await host.address();
  assert.match(link, /^#\/room\?key=[0-9a-v]{26}$/);
  return link;
}

export async function play(visitor, move) {
  await visitor.waitForStatus(OWN_TURN);
  await visitor.drag(new RegExp(`^${move.slice(0, 2)},`), new RegExp(`^${move.slice(2)},`));
}

export const allSee = (name, ...visitors) => Promise.all(visitors.map((visitor) => visitor.button(name).waitFor()));
