// The parts of the program that are files of their own; `src/platform/parts.rs` is the other end.
//
// All of them are downloaded in the background, so that the page outlives its version on the host. A part is
// unpacked and compiled only when the program asks for it, so that this never holds up a game.

/* global PARTS */

import { download, unpack } from "./download.js";
import { requestFrame } from "./loop.js";

/** @type {WebAssembly.Imports} */
let shared = {};

/**
 * Has modules write their data into the main module's memory, and their functions into its table.
 * @param {WebAssembly.Module[]} modules
 */
const link = (modules) => Promise.all(modules.map((module) => WebAssembly.instantiate(module, shared)));

class Part {
  /** @type {"absent" | "coming" | "failed" | "linked"} */
  state = "absent";
  received = 0;
  /** @type {Promise<ArrayBuffer> | null} */
  packed = null;
  /** After a failure, the browser's own cache may hold the same bad bytes. */
  isSuspect = false;

  /**
   * @param {string} name
   * @param {ProgramFile} file
   */
  constructor(name, file) {
    this.name = name;
    this.file = file;
  }

  /**
   * Downloads the part, unless that is done or under way.
   * @param {() => void} [report]
   */
  fetch(report) {
    const count = (/** @type {number} */ received) => {
      this.received = received;
      report?.();
      if (this.state === "coming") requestFrame();
    };
    return (this.packed ??= download(this.file, count, this.isSuspect ? "reload" : "default")
      .then((stream) => new Response(stream).arrayBuffer())
      .catch((error) => {
        this.discard();
        throw error;
      }));
  }

  /** A download that fails here is tried again when the part is asked for. */
  fetchAhead() {
    return this.fetch().catch(() => {});
  }

  discard() {
    Object.assign(this, { packed: null, received: 0, isSuspect: true });
  }

  /** @returns {Promise<void>} */
  async load() {
    const wasFetchedAhead = this.packed !== null;
    this.state = "coming";
    try {
      const modules = await unpack(this.file, /** @type {ReadableStream} */ (new Response(await this.fetch()).body));
      await link(await Promise.all(modules.map((bytes) => WebAssembly.compile(bytes))));
      this.state = "linked";
      // The parts that extend this one are the likeliest to be asked for next.
      for (const part of parts.values()) if (part.name.startsWith(`${this.name}_`)) part.fetchAhead();
    } catch {
      this.discard();
      // A background download may have met a fault that has since passed, so only a fresh one can fail the player.
      if (wasFetchedAhead) return this.load();
      this.state = "failed";
    }
    requestFrame();
  }
}

const parts = new Map(Object.entries(PARTS).map(([name, file]) => [name, new Part(name, file)]));

/** The part of the game that the address names, if it names one. */
export const partInAddress = () => parts.get(location.hash.match(/^#\/?(\w+)/)?.[1] ?? "");

/**
 * @param {WebAssembly.Instance} main
 * @param {WebAssembly.Module[]} common what several parts need and the main module does not
 */
export function linkTo(main, common) {
  shared = { __wasm_split: main.exports };
  return link(common);
}

/** Downloads one part at a time, so that one which is asked for meanwhile has most of the connection. */
export async function fetchAllParts() {
  for (const part of parts.values()) await part.fetchAhead();
}

export const partCalls = {
  /**
   * Gives null if the part can be used, and otherwise the program's `Absence`. A failure is told once.
   * @param {string} name
   */
  loadPart(name) {
    const part = /** @type {Part} */ (parts.get(name));
    if (part.state === "linked") return null;
    if (part.state === "failed") {
      part.state = "absent";
      return "failed";
    }
    if (part.state === "absent") part.load();
    return { coming: Math.min(part.received / part.file.bytes, 1) };
  },
};
