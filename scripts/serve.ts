#!/usr/bin/env node
// Serves dist/, for `./run play` and, bundled into bin/, as the package's `quintet` command.

import { networkInterfaces } from "node:os";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { renderUnicodeCompact } from "uqr";
import { type FileServer, serveFiles } from "./file-server.ts";

/** Saved games belong to an address, port and all, so the port should stay the same. */
const USUAL_PORT = "4850";
const LAST_PORT = 65535;

const USAGE = `Usage: quintet [--host] [--port N]

Serves the games on this machine, at port ${USUAL_PORT} or the next that is free.
  --host    Open them to the local network, and print a QR code for a phone.
  --port N  Start from another port. Saved games belong to the port that they were played on.`;

async function listenFrom(port: number, host: string): Promise<FileServer> {
  const folder = fileURLToPath(new URL(/* @vite-ignore */ "../dist", import.meta.url));
  try {
    return await serveFiles({ folder, host, port });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "EADDRINUSE" || port === LAST_PORT) {
      throw error;
    }
    console.log(`Port ${port} is in use. Games that were saved there will not show on another.`);
    return listenFrom(port + 1, host);
  }
}

function printNetworkAddresses(port: number): void {
  const outward = Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === "IPv4" && !internal);
  for (const { address } of outward) {
    console.log(`\nOn a phone on this network: http://${address}:${port}/\n`);
    console.log(renderUnicodeCompact(`http://${address}:${port}/`, { border: 2 }));
  }
  if (outward.length === 0) {
    console.log("This machine is on no network that a phone could reach.");
  }
}

async function serve(): Promise<void> {
  const { values } = parseArgs({
    options: {
      help: { type: "boolean", short: "h", default: false },
      host: { type: "boolean", default: false },
      port: { type: "string", default: USUAL_PORT },
    },
  });
  if (values.help) {
    console.log(USAGE);
    return;
  }
  if (!/^\d+$/.test(values.port) || Number(values.port) > LAST_PORT) {
    throw new Error(`--port takes a number from 0 to ${LAST_PORT}, not "${values.port}"`);
  }
  const { port } = await listenFrom(Number(values.port), values.host ? "0.0.0.0" : "127.0.0.1");
  console.log(`\nQuintet is at http://127.0.0.1:${port}/`);
  if (values.host) {
    printNetworkAddresses(port);
  }
  console.log("Press Ctrl+C to stop.");
}

try {
  await serve();
} catch (error) {
  console.error(`quintet: ${error instanceof Error ? error.message : error}`);
  process.exitCode = 2;
}
