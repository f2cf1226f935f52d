// A static file server for the built site.

import { once } from "node:events";
import { createServer } from "node:http";
import sirv from "sirv";

/**
 * Serves a folder. If the port is taken, any free one is used.
 * @param {string} folder
 * @param {{host?: string, port?: number}} [options]
 * @returns {Promise<{server: import("node:http").Server, port: number}>}
 */
export async function serve(folder, { host = "127.0.0.1", port = 0 } = {}) {
  const server = createServer(sirv(folder, { dev: true, etag: true }));
  try {
    await once(server.listen(port, host), "listening");
  } catch (error) {
    if (port === 0) throw error;
    return serve(folder, { host });
  }
  return { server, port: /** @type {import("node:net").AddressInfo} */ (server.address()).port };
}
