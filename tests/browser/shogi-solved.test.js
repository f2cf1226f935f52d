import assert from "node:assert/strict";
import { readFileSync, readdirSync, statSync } from "node:fs";
import { SIZES, Visitor, assertTouchable, scenario } from "./support.js";

const SMALL = { viewport: SIZES.small, reducedMotion: "reduce" };
const FILES = "**/tablebase/**";
/** The computer moves first here and wins in 11, which only a file can tell it. */
const WON = "#/shogi?opponent=perfect&side=second&fen=1l1/CeG/1L1/+c1G[e] w";
const KINDS = { G: "giraffe", E: "elephant", C: "chick" };

const square = (name) => new RegExp(`^${name},`);
const key = async (visitor, name) => new URLSearchParams(await visitor.link()).get(name);

async function play(visitor, move) {
  await visitor.tap(move[1] === "@" ? new RegExp(`^hand, first player's ${KINDS[move[0]]}`) : square(move.slice(0, 2)));
  await visitor.tap(square(move.slice(2, 4)));
}

/** Plays the move that a hint or the coach names in the status. */
async function follow(visitor, adviser) {
  await visitor.waitForStatus(`${adviser}: `);
  const [, kind, from, to] = new RegExp(`${adviser}: (?:drop the (\\w)\\w+ on|\\w+ (\\w\\d) to) (\\w\\d)`).exec(await visitor.status());
  await play(visitor, kind ? `${kind.toUpperCase()}@${to}` : from + to);
}

/** The tablebase files that the page asks the network for, as they are asked for. */
function watchFiles(visitor) {
  const asked = [];
  visitor.page.on("request", (request) => request.url().includes("/tablebase/") && asked.push(request.url()));
  return asked;
}

/** The browser reports each file that the test withholds. */
function excuseWithheld(visitor) {
  visitor.problems = visitor.problems.filter((problem) => !problem.includes("Failed to load resource"));
}

const saved = (visitor, prefix) =>
  visitor.page.evaluate(
    (prefix) => Object.entries(localStorage).flatMap(([key, text]) => (key.startsWith(prefix) ? [JSON.parse(text).data] : [])),
    `goraku.${prefix}`,
  );

scenario("nothing is fetched until the coach is asked for, and it then marks moves and drops", SMALL, async (visitor) => {
  const asked = watchFiles(visitor);
  await visitor.open("#/shogi");
  for (const name of ["Level: Perfect", "Puzzles", "Close", "Editor"]) await visitor.tap(name);
  await visitor.open("#/shogi?opponent=1");
  await play(visitor, "c1c2");
  await visitor.waitForStatus("Second player:");
  await visitor.open("#/shogi?opponent=human");
  assert.deepEqual(asked, []);

  for (const name of ["More", "Coach"]) await visitor.tap(name);
  await visitor.waitForStatus(/Best: .*loses in 78/);
  const names = await visitor.names();
  assert.ok(names.includes("b2, first player's chick; to b3 loses in 76"), names.join("\n"));
  assert.ok(names.includes("c1, first player's giraffe; to c2 loses in 78"));
  await play(visitor, "b2b3");
  await visitor.waitForStatus(/Best: .*wins in 75/);
  await play(visitor, "c4b3");
  await visitor.reload();
  await visitor.waitForStatus(/Best: .*loses in 74/);
  await visitor.tap(/^hand, first player's chick; to a2 loses in 72/);
  assert.equal((await visitor.names()).filter((name) => /^\w\d, empty; loses in \d+$/.test(name)).length, 6);
  await assertTouchable(visitor);
  assert.equal(new Set(asked).size, asked.length, "what was fetched is kept through a reload");
});

scenario("with files withheld the perfect player searches and says so, then recovers", SMALL, async (visitor) => {
  const asked = watchFiles(visitor);
  await visitor.page.route(FILES, (route) => route.fulfill({ status: 404 }));
  await visitor.open("#/shogi");
  await visitor.tap("Level: Perfect");
  await assertTouchable(visitor);
  await visitor.tap("Play");
  assert.equal(await key(visitor, "opponent"), "perfect");
  await play(visitor, "c1c2");
  await visitor.waitForStatus(/Second player: .*Not perfect just now: files are missing/);
  await visitor.keys("c");
  await visitor.waitForStatus("No coach just now: files are missing");
  assert.ok(!(await visitor.names()).some((name) => /wins|draws|loses/.test(name)));
  assert.ok(asked.length < 60, `${asked.length} requests`);

  await visitor.page.unroute(FILES);
  await visitor.skip(30_000);
  await follow(visitor, "Best");
  await visitor.waitForStatus("Perfect again, after 1 move by search.");
  excuseWithheld(visitor);
});

scenario("damaged, slow and uncovered positions are owned up to, and a bad stored file is replaced", SMALL, async (visitor) => {
  const stored = () => visitor.page.evaluate(async () => (await (await caches.open((await caches.keys())[0])).keys()).length);
  await visitor.page.route(FILES, async (route) => {
    const body = await (await route.fetch()).body();
    body[body.length >> 1] ^= 1;
    await route.fulfill({ body });
  });
  await visitor.open(WON);
  await visitor.waitForStatus(/First player: .*Not perfect just now: files are damaged/);
  assert.equal(await stored(), 0);
  await visitor.page.unrouteAll({ behavior: "ignoreErrors" });

  const afresh = async () => {
    await visitor.page.goto("about:blank");
    await visitor.open(WON);
  };
  await visitor.page.route(FILES, () => {});
  const waiting = visitor.page.waitForRequest(FILES);
  await afresh();
  await waiting;
  await visitor.skip(5000);
  await visitor.waitForStatus(/First player: .*Not perfect just now: files are slow/);
  await visitor.page.unrouteAll({ behavior: "ignoreErrors" });

  await afresh();
  await visitor.waitForStatus("playing perfectly");
  await visitor.page.evaluate(async () => {
    const cache = await caches.open((await caches.keys())[0]);
    for (const request of await cache.keys()) await cache.put(request, new Response("rotten"));
    await caches.open("goraku-tablebase-shogi-0");
  });
  await afresh();
  await visitor.waitForStatus("playing perfectly");
  assert.equal((await visitor.page.evaluate(() => caches.keys())).length, 1);

  await visitor.open("#/shogi?opponent=perfect&side=second&fen=1l1/3/1L1/3[GG] w");
  await visitor.waitForStatus(/First player: .*Not perfect just now: fewer than eight pieces/);
  excuseWithheld(visitor);
});

scenario("one button downloads everything, which then works with no network", SMALL, async (visitor) => {
  const folder = `dist/tablebase/${readdirSync("dist/tablebase")[0]}`;
  const megabytes = readdirSync(folder).reduce((sum, file) => sum + statSync(`${folder}/${file}`).size, 0) / 1e6;
  await visitor.open("#/shogi?opponent=human");
  for (const name of ["More", "Offline", `Download (${Math.round(megabytes)} MB)`]) await visitor.tap(name);
  // Nearly 900 files take longer than any other wait here.
  visitor.page.setDefaultTimeout(300_000);
  await visitor.waitForStatus("It is all on this device.");
  await visitor.page.route(FILES, (route) => route.abort());
  await visitor.reload();
  await visitor.keys("c");
  await visitor.waitForStatus(/Best: .*loses in 78/);
});

scenario("a review finds the slips, scrubs, and plays on from one", SMALL, async (visitor) => {
  await visitor.open("#/shogi?opponent=human&moves=b2b3,a4a3,b3b4");
  await visitor.tap("Review");
  await visitor.waitForStatus(/After move 1: Second player wins in 75\. Move 2 threw away a win\. Better: \w+ \w\d to b3/);
  await assertTouchable(visitor);
  const graph = await visitor.page.getByText("Graph of who is winning").boundingBox();
  const along = (share) => ({ x: graph.x + graph.width * share, y: graph.y + graph.height / 2 });
  await visitor.drag(along(0.9), along(0.05));
  await visitor.waitForStatus("At the start: Second player wins in 78. 1 move threw away a win or a draw.");
  await visitor.tap("Next slip");
  assert.equal(await key(visitor, "review"), "1");
  await visitor.tap("Try again from here");
  await play(visitor, "c4b3");
  assert.deepEqual([await key(visitor, "moves"), await key(visitor, "review")], ["b2b3,c4b3", null]);

  await visitor.open("#/shogi?opponent=1&side=second&moves=c1c2&review=1");
  await visitor.waitForStatus("After move 1: You win in 77.");
});

scenario("a listed puzzle needs no files and reports its wrong tries", SMALL, async (visitor) => {
  const asked = watchFiles(visitor);
  const line = readFileSync("assets/shogi/puzzles.txt", "utf8").split("\n")[0].split("\t")[1].split(" ");
  await visitor.open("#/shogi?puzzle=1");
  await visitor.waitForStatus("win in 3");
  await assertTouchable(visitor);
  const pieces = (await visitor.names()).filter((name) => /^\w\d, first/.test(name) && !name.startsWith(line[0].slice(0, 2)));
  for (const piece of pieces) {
    await visitor.tap(piece);
    const to = /can go to (\w\d)/.exec(await visitor.status())?.[1];
    if (to) await visitor.tap(square(to));
    if (to) break;
  }
  await visitor.waitForStatus(/Your move: win in 3\. That does not win in 3\. The reply: \w+/);
  await play(visitor, line[0]);
  await visitor.waitForStatus("win in 1");
  await visitor.reload();
  await play(visitor, line[2]);
  await visitor.waitForStatus("Solved!");
  const [{ progress, notes }] = await saved(visitor, "shogi.record.");
  assert.deepEqual([progress, notes.wrong, notes.hints, asked], ["finished", 1, 0, []]);
});

scenario("endless puzzles are solved against the table, and two tabs share the progress", SMALL, async (visitor) => {
  const other = await Visitor.join(visitor.page.context(), visitor.url, true);
  await other.open("#/shogi?win=3");
  await visitor.open("#/shogi");
  for (const name of ["Puzzles", "Win in 5, 0 solved"]) await visitor.tap(name);
  for (const [tab, plies] of [[visitor, [5, 3, 1]], [other, [3, 1]]]) {
    await tab.page.bringToFront();
    for (const left of plies) {
      await tab.waitForStatus(`Your move: win in ${left}.`);
      await tab.tap("Hint");
      await follow(tab, "Hint");
    }
    await tab.waitForStatus("Solved!");
  }
  assert.deepEqual(await saved(other, "shogi.puzzles"), [[[5, 1], [3, 1]]]);
  await other.tap("Next puzzle");
  await other.waitForStatus("Your move: win in 3. Win in 3, no. 2");
  assert.deepEqual(other.problems, []);
});

scenario("the editor keeps impossible work, reads three notations and starts a game", SMALL, async (visitor) => {
  const fen = async () => (await key(visitor, "edit")).replace(" - - 0 1", "");
  await visitor.open("#/shogi");
  await visitor.tap("Editor");
  await visitor.drag(square("b4"), "second player's hand");
  await visitor.waitForStatus("A lion cannot be in a hand.");
  await visitor.drag(square("b4"), "box");
  await visitor.reload();
  await visitor.waitForStatus("The second player's lion is missing");
  assert.equal(await visitor.button("Play").getAttribute("aria-disabled"), "true");
  await assertTouchable(visitor);
  await visitor.drag("box, lion", square("a3"));
  for (const name of [square("a1"), "second player's hand", square("b3"), "Change the piece's owner", "Promote to a hen", "Change the side to move"]) {
    await visitor.tap(name);
  }
  assert.equal(await fen(), "g1e/l+C1/1C1/1LG[e] b");

  const paste = async (text) => {
    await visitor.page.getByRole("textbox", { name: "Position to load" }).fill(text);
    await visitor.frame();
    await visitor.tap("Load");
  };
  for (const [text, read] of [
    ["rkb/1P1/3/BKR w P 2", "gle/1C1/3/ELG[C] b"],
    ["S/gl-/-e-/---/ELG/Cc", "gl1/1e1/3/ELG[Cc] w"],
    [" gle/1c1/1CG/EL1[] b ", "gle/1c1/1CG/EL1[] b"],
  ]) {
    const before = await fen();
    for (const name of ["More", "Paste or copy"]) await visitor.tap(name);
    await paste("gle/1c1/1C1/ELG[C] w");
    assert.match(await visitor.status(), /too many chicks/);
    assert.equal(await visitor.page.getByRole("textbox", { name: "This position" }).inputValue(), `${before} - - 0 1`);
    await paste(text);
    assert.equal(await fen(), read);
  }
  await visitor.tap("Analyse");
  await visitor.waitForStatus(/Second player to move\. Best: .*wins in 77/);
  await visitor.page.goBack();
  for (const name of ["Play", "Opponent: Two players", "Play"]) await visitor.tap(name);
  assert.deepEqual([await key(visitor, "opponent"), await key(visitor, "fen")], ["human", "gle/1c1/1CG/EL1[] b - - 0 1"]);
});
