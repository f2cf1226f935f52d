// Fetches the program's files. They travel as xz, which is a fifth smaller than the gzip that static hosts offer.

import { XzReadableStream } from "xz-decompress";

/** A connection that brings nothing for this long is taken to be lost. */
const STALLED_MS = 30_000;

/**
 * A file's bytes as they come. The stream fails unless all of them do.
 * @param {SiteFile} file
 * @param {(received: number) => void} report
 * @param {RequestCache} [cache]
 */
export async function download({ name, bytes }, report, cache) {
  const stall = new AbortController();
  const watch = () => window.setTimeout(() => stall.abort(), STALLED_MS);
  let timer = watch();
  const response = await fetch(name, { signal: stall.signal, cache });
  if (!response.ok || !response.body) throw new Error(`${name}: ${response.status}`);
  let received = 0;
  const counter = new TransformStream({
    transform(chunk, controller) {
      clearTimeout(timer);
      timer = watch();
      received += chunk.length;
      report(received);
      controller.enqueue(chunk);
    },
    flush() {
      clearTimeout(timer);
      // The build writes the size into the page, because a host may compress the file again.
      if (received !== bytes) throw new Error(`${name} is cut short`);
    },
  });
  return response.body.pipeThrough(counter);
}

/**
 * The wasm modules that a file holds, one after another.
 * @param {ProgramFile} file
 * @param {ReadableStream} packed
 */
export async function unpack({ modules }, packed) {
  const bytes = await new Response(new XzReadableStream(packed)).arrayBuffer();
  let end = 0;
  return modules.map((length) => new Uint8Array(bytes, (end += length) - length, length));
}
