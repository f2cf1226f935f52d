// A static file server for the built site, with a relay if one is wanted.

import { once } from "node:events";
import { createServer } from "node:http";
import sirv from "sirv";
import { RELAY_PATH, embedBroker } from "./broker.js";

/**
 * Names the embedded relay by the address that this visitor used. It must be the only one in the list: a room orders
 * its relays by a hash of their addresses, and two visitors may know this one by different names.
 * @param {import("node:http").IncomingMessage} request
 * @param {import("node:http").ServerResponse} response
 */
function listRelay(request, response) {
  response.writeHead(200, { "Content-Type": "application/json", "Cache-Control": "no-cache" });
  response.end(JSON.stringify({ relays: [`ws://${request.headers.host}${RELAY_PATH}`], ice: [] }));
}

/**
 * Serves a folder. If the port is taken, any free one is used.
 * @param {string} folder
 * @param {{host?: string, port?: number, hasRelay?: boolean}} [options]
 * @returns {Promise<{server: import("node:http").Server, port: number, broker?: Awaited<ReturnType<embedBroker>>}>}
 */
export async function serve(folder, { host = "127.0.0.1", port = 0, hasRelay = false } = {}) {
  const sendFile = sirv(folder, { dev: true, etag: true });
  const server = createServer((request, response) =>
    hasRelay && request.url === "/relays.json" ? listRelay(request, response) : sendFile(request, response),
  );
  try {
    await once(server.listen(port, host), "listening");
  } catch (error) {
    if (port === 0) throw error;
    return serve(folder, { host, hasRelay });
  }
  const broker = hasRelay ? await embedBroker(server) : undefined;
  return { server, port: /** @type {import("node:net").AddressInfo} */ (server.address()).port, broker };
}
