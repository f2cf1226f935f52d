// Real pastes and drops, and the browser's own NFKC. What a text holds is in tests/formats/pasted.rs.

import assert from "node:assert/strict";
import { SIZES, scenario } from "./support.js";

const KIF = "手合割：どうぶつしょうぎ\n手数----指手---------消費時間--\n   1   ２二ひよこ(23)\n   2   同\u3000ぞう(11)\n";
const WITH_CLIPBOARD = { viewport: SIZES.small, permissions: ["clipboard-read", "clipboard-write"] };

async function paste(visitor, text) {
  await visitor.page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await visitor.keys("Control+V");
}

const arrival = (visitor, pattern) => visitor.page.waitForURL(pattern);

scenario("a paste anywhere opens what it holds, and one into Open a link keeps its lines", WITH_CLIPBOARD, async (visitor) => {
  await visitor.open("#/chains?lab=1");
  await paste(visitor, "これ「https://example.org/#/concentration?seed=７&cards=１２」です");
  await arrival(visitor, /#\/concentration\?v=1&seed=7&cards=12$/);

  await visitor.open("#/");
  await visitor.tap("Open a link");
  await visitor.page.getByRole("textbox", { name: "Link" }).focus();
  await paste(visitor, KIF);
  await visitor.keys("Enter");
  await arrival(visitor, /moves=b2b3,c4b3.*review=/);
});

scenario("a dropped file opens, in UTF-16 too, and the page stays", async (visitor) => {
  await visitor.open("#/");
  const bytes = [...Buffer.from("\uFEFFname 池\r\ngoal rout\r\n....\r\nsoldier a1\r\nraider d1\r\n", "utf16le")];
  const isLeftToBrowser = await visitor.page.evaluate((bytes) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(bytes)], "pond.txt", { type: "text/plain" }));
    return document.querySelector("canvas").dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  }, bytes);
  assert.equal(isLeftToBrowser, false);
  await arrival(visitor, /#\/tactics\?v=1&name=%E6%B1%A0&map=goal_rout/);
});

scenario("where the browser blocks a new tab, Open in lishogi copies the address", WITH_CLIPBOARD, async (visitor) => {
  await visitor.page.addInitScript(() => (window.open = () => null));
  await visitor.open("#/shogi?opponent=human&moves=b2b3,c4b3&review=2");
  for (const name of ["More", "Export", "Open in lishogi"]) await visitor.tap(name);
  await visitor.waitForStatus("Copied");
  assert.match(await visitor.page.evaluate(() => navigator.clipboard.readText()), /analysis\/dobutsu.*moves=2c2b_1a2b/);
});
