// A seeded monkey: taps, drags, keys, the back button and worse, with a check after each.

import assert from "node:assert/strict";
import { SIZES } from "./browser.js";
import { chance } from "./random.js";
import { SCENES } from "./scenes.js";

/** @typedef {import("./browser.js").Visitor} Visitor */

const KEYS = [
  ..."ArrowUp ArrowDown ArrowLeft ArrowRight Enter Space Escape".split(" ").flatMap((key) => [key, key, key]),
  ..."Tab Shift+Tab Backspace Delete Control+z Control+Shift+z".split(" "),
  ..."abcdefghklmnprsuvwxyz123,.-=",
];
const PASTES = [...SCENES, "", "RRRR../GGBB..", "gle/1c1/1C1/ELG[] w", "<b>五楽😀</b>", "#/shogi?moves=%", "x".repeat(3000)];
const WINDOWS = [...Object.values(SIZES), { width: 200, height: 150 }];
/** After so many acts in a row in another game, it is taken back to the scene that it was sent to. */
const LEASH = 4;

/** @param {string} link */
const gameOf = (link) => link.split("?")[0];

/**
 * What the monkey can do, each with its weight and given the places of the buttons on screen.
 * @param {Visitor} visitor
 * @param {ReturnType<typeof chance>} dice
 * @param {{x: number, y: number}[]} buttons
 * @param {{width: number, height: number}} size
 * @returns {Record<string, [number, () => Promise<unknown>]>}
 */
function repertoire(visitor, { below, pick }, buttons, { width, height }) {
  const { page } = visitor;
  const anywhere = () => ({ x: below(width), y: below(height) });
  const spot = () => (below(5) > 0 && pick(buttons)) || anywhere();
  const resize = () => visitor.devtools.send("Emulation.setDeviceMetricsOverride", { ...pick(WINDOWS), deviceScaleFactor: 1, mobile: false });
  const back = () => page.evaluate("navigation.canGoBack && navigation.back().finished.catch(() => {})");
  const key = () => page.keyboard.press(pick(KEYS));
  const wait = () => visitor.skip(pick([50, 250, 1000, 10_000]));
  return {
    tap: [34, () => visitor.press(spot()).then(() => visitor.release())],
    drag: [12, () => visitor.drag(spot(), spot())],
    "disturbed drag": [
      8,
      async () => {
        await visitor.press(spot());
        await visitor.moveTo(spot());
        await pick([resize, back, key, wait])();
        await visitor.moveTo(spot());
        await (visitor.hasTouch && below(4) === 0 ? visitor.touch("touchCancel") : visitor.release());
      },
    ],
    "two fingers": [
      4,
      async () => {
        await visitor.touch("touchStart", { ...spot(), id: 1 }, { ...spot(), id: 2 });
        await visitor.touch("touchMove", { ...spot(), id: 1 }, { ...spot(), id: 2 });
        await visitor.touch("touchEnd");
      },
    ],
    // A screen reader can press several buttons between two frames, the later ones by then out of date.
    "buttons at once": [
      6,
      () =>
        page.evaluate(
          (numbers) => {
            const all = /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("#outline button"));
            for (const number of numbers) all[number % all.length].click();
          },
          [below(1000), below(1000), below(1000)],
        ),
    ],
    keys: [20, () => key().then(key)],
    paste: [3, () => page.keyboard.insertText(pick(PASTES))],
    wheel: [2, () => page.mouse.move(spot().x, spot().y).then(() => page.mouse.wheel(0, below(1200) - 600))],
    "let time pass": [8, () => visitor.step(1 + below(8), 250)],
    back: [3, back],
    forward: [2, () => page.evaluate("navigation.canGoForward && navigation.forward().finished.catch(() => {})")],
    resize: [2, resize],
    hide: [2, () => visitor.setHidden(true).then(wait).then(() => visitor.setHidden(false))],
  };
}

/** Runs in the page. */
function look() {
  const boxes = [...document.querySelectorAll("#outline :is(button, input)")].map((button) => button.getBoundingClientRect());
  const centres = boxes.map((box) => ({ x: box.x + box.width / 2, y: box.y + box.height / 2 }));
  return {
    buttons: centres.filter(({ x, y }) => x >= 0 && y >= 0 && x < innerWidth && y < innerHeight),
    size: { width: innerWidth, height: innerHeight },
    link: location.hash,
    trouble: document.getElementById("trouble")?.textContent,
    status: document.getElementById("status")?.textContent,
    setAside: Object.keys(localStorage).filter((key) => key.startsWith("goraku.aside.")),
  };
}

/**
 * Lets the monkey loose on a scene of the open page. It throws on a crash, a console message, a screen with
 * nothing to press or read, or a save of the program's own that it will not open.
 * @param {Visitor} visitor
 * @param {string} scene
 * @param {number} seed
 * @param {number} count how many things to do
 */
export async function letLoose(visitor, scene, seed, count) {
  const [dice, done] = [chance(`${scene} ${seed}`), /** @type {string[]} */ ([])];
  let strayed = 0;
  await visitor.go(scene);
  for (;;) {
    const { buttons, size, link, trouble, status, setAside } = await visitor.page.evaluate(look);
    const found = { trouble, problems: visitor.problems, setAside, isUsable: buttons.length > 0 && Boolean(status) };
    const story = `${scene}, seed ${seed}, act ${done.length} (${done.slice(-6).join(", ")}), at ${link}`;
    assert.deepEqual(found, { trouble: "", problems: [], setAside: [], isUsable: true }, `${story}: ${JSON.stringify(found)}`);
    if (done.length === count) return;

    strayed = gameOf(link) === gameOf(scene) ? 0 : strayed + 1;
    const acts = repertoire(visitor, dice, buttons, size);
    const lots = Object.entries(acts).flatMap(([name, [weight]]) => Array(weight).fill(name));
    done.push(strayed > LEASH ? "return" : dice.pick(lots));
    await (strayed > LEASH ? visitor.go(scene) : acts[done[done.length - 1]][1]());
    await visitor.skip(100);
  }
}

/**
 * Opens the site for the monkey. On a stopped clock a seed repeats exactly, as thinking ends at once.
 * @param {Visitor} visitor
 * @param {boolean} stopsClock
 */
export async function prepare(visitor, stopsClock) {
  await visitor.stopPainting();
  if (stopsClock) await visitor.stopClock(Date.UTC(2027, 0, 1));
  await visitor.open();
  await visitor.skip(0);
}
