// Runs Mosquitto on loopback with relay/mosquitto.conf, changing only its ports, paths and user.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir, userInfo } from "node:os";
import { resolve } from "node:path";

/** Two of them, for programs that cannot be told to pick a port for themselves. */
export async function freePorts() {
  const servers = [createServer(), createServer()];
  await Promise.all(servers.map((server) => once(server.listen(0, "127.0.0.1"), "listening")));
  const ports = servers.map((server) => /** @type {import("node:net").AddressInfo} */ (server.address()).port);
  await Promise.all(servers.map((server) => once(server.close(), "close")));
  return ports;
}

/**
 * Runs it with an empty database, and gives the function that ends it.
 * @param {string} settings
 */
async function run(settings) {
  const folder = mkdtempSync(`${tmpdir()}/goraku-relay-`);
  const inFolder = settings.replace(/^persistence_location .*/m, `persistence_location ${folder}/`);
  writeFileSync(`${folder}/mosquitto.conf`, `user ${userInfo().username}\nlog_type information\n${inFolder}`);
  // Debian installs it outside an ordinary user's PATH.
  const env = { ...process.env, PATH: `${process.env.PATH}:/usr/sbin:/usr/local/sbin` };
  const child = spawn("mosquitto", ["-c", `${folder}/mosquitto.conf`], { env, stdio: ["ignore", "ignore", "pipe"] });
  const kill = () => {
    child.kill("SIGKILL");
    rmSync(folder, { recursive: true, force: true });
  };
  process.once("exit", kill);
  const ended = once(child, "exit");
  let log = "";
  const running = new Promise((done) => child.stderr.on("data", (text) => /running/.test((log = log.slice(-4000) + text)) && done(true)));
  if ((await Promise.race([running, ended])) !== true) throw new Error(`Mosquitto did not start:\n${log}`);

  return async () => {
    process.off("exit", kill);
    kill();
    await ended;
  };
}

/** @param {{edit?: (settings: string) => string}} [options] `edit` makes further changes to the settings. */
export async function startMosquitto({ edit = (settings) => settings } = {}) {
  const [port, plainPort] = await freePorts();
  const settings = edit(readFileSync("relay/mosquitto.conf", "utf8"))
    .replace(/^listener 9001 .*/m, `listener ${port} 127.0.0.1`)
    .replace(/^listener 1883 .*/m, `listener ${plainPort} 127.0.0.1`)
    .replace(/^acl_file .*/m, `acl_file ${resolve("relay/mosquitto.acl")}`);
  let end = await run(settings);
  return {
    address: `ws://127.0.0.1:${port}/`,
    stop: () => end(),

    /** Starts it again at the same address, with nothing retained. */
    async restartEmpty() {
      await end();
      end = await run(settings);
    },
  };
}
