// Serves dist/ for `./run play`.

import { parseArgs } from "node:util";
import { renderUnicodeCompact } from "uqr";
import { preview } from "vite";

/** Saved games belong to an address, port and all, so the port should stay the same. */
const USUAL_PORT = "4850";

function readOptions(): { host: boolean; port: number } {
  const { values } = parseArgs({
    options: {
      host: { type: "boolean", default: false },
      port: { type: "string", default: USUAL_PORT },
    },
  });
  if (!/^\d+$/.test(values.port) || Number(values.port) > 65535) {
    throw new Error(`--port takes a number from 0 to 65535, not "${values.port}"`);
  }
  return { host: values.host, port: Number(values.port) };
}

async function serve(): Promise<void> {
  const { host, port } = readOptions();
  const server = await preview({
    configFile: false,
    appType: "mpa",
    preview: { host: host ? "0.0.0.0" : "127.0.0.1", port },
  });
  const { local = [], network = [] } = server.resolvedUrls ?? {};
  console.log(`\nQuintet is at ${local[0]}`);
  for (const address of network) {
    console.log(`\nOn a phone on this network: ${address}\n`);
    console.log(renderUnicodeCompact(address, { border: 2 }));
  }
  if (host && network.length === 0) {
    console.log("This machine is on no network that a phone could reach.");
  }
  console.log("Press Ctrl+C to stop.");
}

try {
  await serve();
} catch (error) {
  console.error(`run: ${error instanceof Error ? error.message : error}`);
  process.exitCode = 2;
}
