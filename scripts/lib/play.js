// Serves dist/ and a relay, says where, and adds the tablebase meanwhile.
// With --lan, phones on the same network can reach it too.

import { spawn } from "node:child_process";
import { networkInterfaces } from "node:os";
import qrcode from "qrcode-terminal";
import { serve } from "./server.js";

// Saves belong to an address, so the port stays the same whenever it is free.
const USUAL_PORT = 5858;

const lan = process.argv.includes("--lan");
const { port } = await serve("dist", { host: lan ? "0.0.0.0" : "127.0.0.1", port: USUAL_PORT, hasRelay: true });
console.log(`Goraku is at http://127.0.0.1:${port}/`);

if (lan) {
  const outside = Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === "IPv4" && !internal);
  if (outside.length === 0) console.log("This computer is on no network that a phone could join.");
  for (const { address } of outside) {
    const url = `http://${address}:${port}/`;
    console.log(`\nOn a phone on the same network: ${url}`);
    qrcode.generate(url, { small: true });
  }
  // An invitation holds the address of the page that made it.
  if (outside.length > 0) console.log("To invite a phone to a room from this computer, open the phone's address here too.");
}
console.log("Press Ctrl+C to stop.");

// In a process group of its own, so that it can be stopped together with the compiler or solver under it.
const adding = spawn("bash", ["-c", "source scripts/lib/tablebase.sh && add_tablebase dist"], {
  detached: true,
  env: { ...process.env, CARGO_TERM_QUIET: "true" },
  stdio: ["ignore", "inherit", "inherit"],
});
console.log("Animal Shogi is being solved in the background. Until then its perfect level plays by search.");
adding.on("exit", (code) => console.log(code === 0 ? "Animal Shogi is solved." : "Animal Shogi could not be solved; the rest plays."));
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) {
  process.once(signal, () => {
    if (adding.pid && adding.exitCode === null && adding.signalCode === null) process.kill(-adding.pid);
    process.kill(process.pid, signal);
  });
}
