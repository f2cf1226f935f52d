// Prints a site's relays.json, or says which address is wrong.
//
// usage: node relay-list.js [--relay URL]… [--ice URL]…

import { parseArgs } from "node:util";
import { ICE_FORMS, iceServer, isRelay } from "../../web/relays.js";

const { values } = parseArgs({ options: { relay: { type: "string", multiple: true }, ice: { type: "string", multiple: true } } });
const { relay: relays = [], ice = [] } = values;

const faults = [
  ...relays.filter((address) => !isRelay(address)).map((address) => `--relay '${address}' is not an address like wss://relay.example.org`),
  ...ice.filter((address) => !iceServer(address)).map((address) => `--ice '${address}' is not ${ICE_FORMS}`),
];
if (faults.length > 0) {
  console.error(faults.join("\n"));
  process.exit(2);
}
console.log(JSON.stringify({ relays, ice }, null, 2));
