// Chromium on the built site, driven as a person drives it: by what is named on screen.

import { execFileSync } from "node:child_process";
import { chromium } from "playwright-core";
import { serve } from "./server.js";

/** @typedef {{x: number, y: number}} Point */
/** @typedef {string | RegExp} Name An accessible name: the whole of it, or a pattern. */

export const SIZES = {
  phone: { width: 390, height: 844 },
  sideways: { width: 844, height: 390 },
  small: { width: 320, height: 568 },
  desktop: { width: 1440, height: 900 },
};

/** A tap counts only for what has been on screen for about this long. */
export const TIME_TO_SEE_MS = 700;

const FLAGS = [
  "--disable-quic",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--use-angle=swiftshader",
  "--enable-unsafe-swiftshader",
];

const WEBRTC_FLAGS = ["--allow-loopback-in-peer-connection", "--disable-features=WebRtcHideLocalIpsWithMdns"];

/**
 * Serves a folder on loopback and starts Chromium: the one in $CHROMIUM, or on PATH.
 * @param {string} folder
 * @param {{hasRelay?: boolean, hasWebRtc?: boolean}} [options] With a relay, `broker` stops, starts and restarts it.
 * WebRTC uses every network interface, so ask for it only in a namespace that has nothing but loopback.
 */
export async function launch(folder = "dist", { hasRelay = false, hasWebRtc = false } = {}) {
  const executablePath = process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
  const { server, port, broker } = await serve(folder, { hasRelay });
  const browser = await chromium.launch({ executablePath, args: hasWebRtc ? [...FLAGS, ...WEBRTC_FLAGS] : FLAGS });
  const url = `http://127.0.0.1:${port}/`;
  return {
    url,
    broker,

    /**
     * A new visitor with empty storage, by default on a phone.
     * @param {import("playwright-core").BrowserContextOptions} [options]
     */
    async visitor(options = {}) {
      const settings = { viewport: SIZES.phone, hasTouch: true, locale: "en-GB", serviceWorkers: /** @type {const} */ ("block"), ...options };
      const context = await browser.newContext(settings);
      // Chromium offers loopback to a peer only for a page that may use the microphone.
      if (hasWebRtc) await context.grantPermissions(["microphone"]);
      else await context.addInitScript(() => Reflect.deleteProperty(window, "RTCPeerConnection"));
      // Software rendering on a busy machine is slow, so waits are for state and are patient.
      context.setDefaultTimeout(Number(process.env.PATIENCE_SECONDS ?? 60) * 1000);
      return Visitor.join(context, url, settings.hasTouch);
    },

    /** As if the network were gone, for pages and service workers alike. */
    stopServing() {
      server.close();
      server.closeAllConnections();
    },

    async close() {
      await browser.close();
      await broker?.stop();
      server.close();
    },
  };
}

/** @typedef {typeof window & {skipped: number}} Clocked */

/**
 * Runs in the page: puts both its clocks `skipped` milliseconds ahead, and stops them if asked.
 * @param {{stop: boolean, moment?: number}} options
 */
function takeClock({ stop, moment = Date.now() }) {
  const page = /** @type {Clocked} */ (window);
  if (page.skipped !== undefined && !stop) return;
  const [real, realUptime, uptime] = [Date.now, performance.now.bind(performance), performance.now()];
  page.skipped = 0;
  Date.now = () => (stop ? moment : real()) + page.skipped;
  performance.now = () => (stop ? uptime : realUptime()) + page.skipped;
}

export class Visitor {
  /** Console errors and warnings, and uncaught exceptions. @type {string[]} */
  problems = [];
  secondsLooking = 2;
  mouseAt = { x: 0, y: 0 };
  isMouseDown = false;

  /**
   * @param {import("playwright-core").Page} page
   * @param {import("playwright-core").CDPSession} devtools
   * @param {string} url
   * @param {boolean} hasTouch
   */
  constructor(page, devtools, url, hasTouch) {
    this.page = page;
    this.devtools = devtools;
    this.url = url;
    this.hasTouch = hasTouch;
    page.on("pageerror", (error) => this.problems.push(error.message));
    page.on("console", (message) => {
      // The software GL driver comments on its own speed when a screenshot is taken, and
      // Playwright on a service worker that it was told to block.
      const fromTools = /GL Driver Message \(OpenGL, Performance|blocked by Playwright/.test(message.text());
      if (["warning", "error"].includes(message.type()) && !fromTools) this.problems.push(message.text());
    });
  }

  /**
   * Opens a tab.
   * @param {import("playwright-core").BrowserContext} context
   * @param {string} url
   * @param {boolean} hasTouch
   */
  static async join(context, url, hasTouch) {
    const page = await context.newPage();
    return new Visitor(page, await context.newCDPSession(page), url, hasTouch);
  }

  /** @param {string} link such as `#/shogi?opponent=2` */
  async open(link = "") {
    await this.page.goto(this.url + link);
    await this.ready();
  }

  /**
   * Goes to a link within the open page, as back and forward do.
   * @param {string} link
   * @param {string | null} record the id of the saved record to resume
   */
  async go(link, record = null) {
    await this.page.evaluate(
      ({ link, record }) => {
        history.pushState({ record }, "", link);
        dispatchEvent(new PopStateEvent("popstate"));
      },
      { link, record },
    );
    await this.frame();
  }

  /** @returns {Promise<Record<string, string>>} all that is in localStorage */
  saves() {
    return this.page.evaluate(() => ({ ...localStorage }));
  }

  async reload() {
    await this.page.reload();
    await this.ready();
  }

  async ready() {
    await this.page.locator("#panel").waitFor({ state: "hidden" });
    await this.frame();
  }

  /** Waits until the input so far has been handled and drawn, and any game that it asked for has loaded. */
  async frame() {
    await this.page.evaluate(async () => {
      do await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
      while (/(Loading .*|を読み込み中)…$/.test(document.querySelector("#panel[hidden]") ? (document.getElementById("status")?.textContent ?? "") : ""));
    });
  }

  /** @param {Name} name */
  button(name) {
    return this.page.getByRole("button", { name, exact: true }).first();
  }

  /** The names of all buttons, in reading order. */
  names() {
    return this.page.locator("#outline button").allTextContents();
  }

  async status() {
    return (await this.page.getByRole("status").textContent()) ?? "";
  }

  /** @param {string | RegExp} text */
  async waitForStatus(text) {
    await this.page.getByRole("status").filter({ hasText: text }).waitFor({ state: "attached" });
  }

  /** The link in the address bar, which does not follow every move. */
  address() {
    return this.page.evaluate(() => location.hash);
  }

  /** The address once the window has lost the focus, as when it is about to be copied. This pauses a game in real time. */
  async link() {
    await this.page.evaluate(() => dispatchEvent(new Event("blur")));
    await this.frame();
    return this.address();
  }

  /**
   * @param {Name | Point} where
   * @returns {Promise<Point>}
   */
  async point(where) {
    if (typeof where === "object" && "x" in where) return where;
    const box = await this.button(where).boundingBox();
    if (!box) throw new Error(`${where} is not on screen`);
    return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  }

  /**
   * Sends a real touch event. `points` are the fingers that are down, or for `touchEnd` those that lift.
   * @param {"touchStart" | "touchMove" | "touchEnd" | "touchCancel"} type
   * @param {(Point & {id?: number})[]} points
   */
  async touch(type, ...points) {
    await this.devtools.send("Input.dispatchTouchEvent", { type, touchPoints: points, timestamp: this.stamp() });
  }

  /** @param {Name | Point} where */
  async press(where) {
    const point = await this.point(where);
    if (this.hasTouch) return this.touch("touchStart", point);
    await this.mouse("mouseMoved", point);
    await this.mouse("mousePressed");
  }

  /**
   * @param {"mouseMoved" | "mousePressed" | "mouseReleased"} type
   * @param {Point} point
   */
  async mouse(type, point = this.mouseAt) {
    this.mouseAt = point;
    if (type !== "mouseMoved") this.isMouseDown = type === "mousePressed";
    const button = type === "mouseMoved" && !this.isMouseDown ? "none" : "left";
    await this.devtools.send("Input.dispatchMouseEvent", { type, ...point, button, buttons: Number(this.isMouseDown), clickCount: 1, timestamp: this.stamp() });
  }

  /** A tap counts only for what there was time to see, so events are stamped as coming after a look at the screen. */
  stamp() {
    return Date.now() / 1000 + this.secondsLooking;
  }

  /** @param {Name | Point} where */
  async moveTo(where) {
    const point = await this.point(where);
    await (this.hasTouch ? this.touch("touchMove", point) : this.mouse("mouseMoved", point));
  }

  async release() {
    await (this.hasTouch ? this.touch("touchEnd") : this.mouse("mouseReleased"));
    await this.frame();
  }

  /** @param {Name | Point} where */
  async tap(where) {
    await this.press(where);
    await this.release();
  }

  /**
   * @param {Name | Point} from
   * @param {Name | Point} to
   */
  async drag(from, to) {
    const [start, end] = [await this.point(from), await this.point(to)];
    await this.press(start);
    await this.moveTo({ x: (start.x + end.x) / 2, y: (start.y + end.y) / 2 });
    await this.moveTo(end);
    await this.release();
  }

  /** @param {string[]} keys */
  async keys(...keys) {
    for (const key of keys) {
      await this.page.keyboard.press(key);
      await this.frame();
    }
  }

  /** From the next load, nothing is painted. The program does all its work, but software GL is spared most of its own. */
  async stopPainting() {
    await this.page.addInitScript(() => {
      const skip = () => {};
      Object.assign(WebGLRenderingContext.prototype, { clear: skip, bufferSubData: skip });
      // gl.js adds this method to its context.
      Object.defineProperty(WebGLRenderingContext.prototype, "drawElementsInstanced", { get: () => skip, set: skip, configurable: true });
    });
  }

  /**
   * Stops the page's clock, from now and after each reload, so that nothing moves while a slow machine catches up.
   * @param {number} [moment] The time that it shows, from which the program also draws its seeds.
   */
  async stopClock(moment) {
    await this.page.addInitScript(takeClock, { stop: true, moment });
    await this.page.evaluate(takeClock, { stop: true, moment });
  }

  /**
   * Moves the page's clock on, whether or not it is stopped.
   * @param {number} milliseconds
   */
  async skip(milliseconds) {
    await this.page.evaluate(takeClock, { stop: false });
    await this.page.evaluate((by) => (/** @type {Clocked} */ (window).skipped += by), milliseconds);
    await this.frame();
  }

  /**
   * Moves the stopped clock on before each of so many frames, or until the status matches. Returns the status.
   * @param {number} frames
   * @param {number} milliseconds
   * @param {RegExp} [until]
   */
  step(frames, milliseconds, until) {
    return this.page.evaluate(
      async ({ frames, milliseconds, until }) => {
        const read = () => document.querySelector("[role=status]")?.textContent ?? "";
        for (let frame = 0; frame < frames && !until?.test(read()); frame++) {
          /** @type {Clocked} */ (window).skipped += milliseconds;
          await new Promise(requestAnimationFrame);
        }
        return read();
      },
      { frames, milliseconds, until },
    );
  }

  /**
   * Like `step`, but runs the frames back to back instead of waiting for the screen.
   * @param {number} frames
   * @param {number} milliseconds
   */
  async hurry(frames, milliseconds) {
    const BATCH = 100;
    for (let left = frames; left > 0; left -= BATCH) {
      await this.page.evaluate(
        ([frames, milliseconds]) => {
          for (let frame = 0; frame < frames; frame++) {
            /** @type {Clocked} */ (window).skipped += milliseconds;
            window.wasm_exports.frame();
          }
        },
        [Math.min(left, BATCH), milliseconds],
      );
      await this.frame();
    }
  }

  /**
   * Steps the stopped clock by a quarter of a second a frame until the status matches, and returns it.
   * @param {RegExp} pattern
   */
  async runUntil(pattern) {
    const status = await this.step(400, 250, pattern);
    if (!pattern.test(status)) throw new Error(`The status never matched ${pattern}, and ended as: ${status}`);
    return status;
  }

  /**
   * Headless Chromium never hides a page, so this tells the page what a browser would.
   * @param {boolean} hidden
   */
  async setHidden(hidden) {
    await this.page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
  }
}
