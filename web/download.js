// Fetches the program. It travels as xz, which is a fifth smaller than the gzip that static hosts offer.

import { XzReadableStream } from "xz-decompress";
import { element } from "./page.js";
import { showProgress } from "./panel.js";

/** A connection that brings nothing for this long is taken to be lost. */
const STALLED_MS = 30_000;

export async function download() {
  const link = /** @type {HTMLLinkElement} */ (element("program"));
  const stall = new AbortController();
  const watch = () => window.setTimeout(() => stall.abort(), STALLED_MS);
  let timer = watch();
  const response = await fetch(link.href, { signal: stall.signal });
  if (!response.ok || !response.body) throw new Error(`${link.href}: ${response.status}`);
  // The build writes the size into the page, because a host may compress the file again.
  const total = Number(link.dataset.bytes);
  let received = 0;
  const counter = new TransformStream({
    transform(chunk, controller) {
      clearTimeout(timer);
      timer = watch();
      received += chunk.length;
      showProgress(received / total);
      controller.enqueue(chunk);
    },
    flush() {
      clearTimeout(timer);
      if (received !== total) throw new Error(`${link.href} is cut short`);
    },
  });
  return new Response(new XzReadableStream(response.body.pipeThrough(counter))).arrayBuffer();
}
