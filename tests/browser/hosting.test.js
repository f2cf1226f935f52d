// The site under a sub-path of a plain static host: installing, playing offline and updating.

import assert from "node:assert/strict";
import { cpSync, mkdtempSync, readFileSync, readdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { test } from "node:test";
import { launch } from "../../scripts/lib/browser.js";

const PATH = "some/where/";
const GAME = "#/shogi?opponent=human";

function hosted(name, play) {
  test(name, async () => {
    const root = mkdtempSync(`${tmpdir()}/goraku-`);
    const folder = `${root}/${PATH}`;
    cpSync("dist", folder, { recursive: true, filter: (path) => !path.includes("tablebase") });
    const site = await launch(root);
    try {
      const visitor = await site.visitor({ serviceWorkers: "allow" });
      visitor.url += PATH;
      await visitor.open();
      await visitor.page.waitForFunction(() => navigator.serviceWorker.controller);
      await play(visitor, folder, site);
      assert.deepEqual(visitor.problems, []);
    } finally {
      await site.close();
      rmSync(root, { recursive: true });
    }
  });
}

const versionOf = (visitor) => visitor.page.locator("meta[name=version]").getAttribute("content");

/** Asks for the update and waits until it has been taken or refused. */
const update = (visitor) =>
  visitor.page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    while (installing && !["activated", "redundant"].includes(installing.state)) {
      await new Promise((done) => installing.addEventListener("statechange", done, { once: true }));
    }
  });

hosted("after one visit it can be installed, and every game opens with the host gone", async (visitor, _folder, site) => {
  const { errors } = await visitor.devtools.send("Page.getAppManifest");
  const { installabilityErrors } = await visitor.devtools.send("Page.getInstallabilityErrors");
  assert.deepEqual([...errors, ...installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")], []);
  for (const [selector, attribute] of [
    ["meta[property='og:image']", "content"],
    ["link[rel=apple-touch-icon]", "href"],
  ]) {
    const url = new URL(await visitor.page.locator(selector).getAttribute(attribute), visitor.url);
    assert.equal((await fetch(url)).headers.get("content-type"), "image/png");
  }

  site.stopServing();
  await visitor.devtools.send("Network.clearBrowserCache");
  await visitor.open(`index.html?from=home${GAME}`);
  await visitor.drag(/^b2/, /^b3/);
  await visitor.reload();
  await visitor.button("b3, first player's chick").waitFor();
  const games = { concentration: "Concentration", chains: "Chains", soccer: "Soccer", tactics: "Tactics" };
  for (const [link, title] of Object.entries({ ...games, "chains?lab=1": "Chains", "shogi?puzzle=1": "Animal Shogi" })) {
    await visitor.open(`#/${link}`);
    assert.equal(await visitor.page.title(), `${title} · Goraku`);
  }
});

hosted("an update is taken only when whole, and interrupts no game", async (visitor, folder) => {
  const before = await versionOf(visitor);
  const [last, ...others] = readdirSync(folder).filter((name) => name.endsWith(".wasm.xz"));
  const renew = (file) =>
    writeFileSync(folder + file, readFileSync(folder + file, "utf8").replaceAll(before, "next").replaceAll(".wasm.xz\"", "-next.wasm.xz\""));
  const upload = (name) => renameSync(folder + name, folder + name.replace(".wasm.xz", "-next.wasm.xz"));
  await visitor.open(GAME);

  for (const halfUploaded of [() => renew("sw.js"), () => renew("index.html"), () => others.forEach(upload)]) {
    halfUploaded();
    await update(visitor);
    await visitor.reload();
    assert.equal(await versionOf(visitor), before);
  }

  await visitor.drag(/^b2/, /^b3/);
  await visitor.page.evaluate(() => (window.neverReloaded = true));
  upload(last);
  await update(visitor);
  await visitor.drag(/^a4/, /^a3/);
  await visitor.go("#/tactics");
  assert.equal(await visitor.page.title(), "Tactics · Goraku");
  await visitor.page.goBack();
  await visitor.frame();
  assert.ok(await visitor.page.evaluate(() => window.neverReloaded));

  await visitor.reload();
  assert.equal(await versionOf(visitor), "next");
  assert.match(await visitor.link(), /moves=b2b3,a4a3/);
});

hosted("inside another site's frame, a shared link leads to the site's own address", async (visitor, folder) => {
  const page = readFileSync(`${folder}index.html`, "utf8").replace('rel="canonical" href=""', 'rel="canonical" href="https://goraku.example/"');
  writeFileSync(`${folder}framed.html`, page);
  writeFileSync(`${folder}../host.html`, `<link rel="icon" href="data:,"><iframe src="where/framed.html${GAME}" width="320" height="568"></iframe>`);
  await visitor.page.goto(`${visitor.url}../host.html`);
  const frame = visitor.page.frameLocator("iframe");
  await frame.getByRole("button", { name: "Share", exact: true }).dispatchEvent("click");
  assert.match(await frame.getByRole("textbox").inputValue(), /^https:\/\/goraku\.example\/#\/shogi\?/);
});
