// Serves dist/ and says where. With --lan, phones on the same network can reach it too.

import { networkInterfaces } from "node:os";
import qrcode from "qrcode-terminal";
import { serve } from "./server.js";

// Saves belong to an address, so the port stays the same whenever it is free.
const USUAL_PORT = 5858;

const lan = process.argv.includes("--lan");
const { port } = await serve("dist", { host: lan ? "0.0.0.0" : "127.0.0.1", port: USUAL_PORT });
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
}
console.log("Press Ctrl+C to stop.");
