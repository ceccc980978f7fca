// A static host in a few lines, so that the package needs nothing but Node.

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";

const MEDIA_TYPES: Record<string, string> = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".txt": "text/plain; charset=utf-8",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
  ".woff2": "font/woff2",
};

/** Every name in a build is like this, which leaves no way to spell a path out of the folder. */
const PLAIN_PATH = /^(?:[\w-]+\/)*[\w-][\w.-]*$/;

export interface Hosting {
  folder: string;
  host: string;
  /** With 0, any that is free. */
  port: number;
  /** The path that the site lies under, with a slash at each end. */
  base?: string;
  /** Each file has a Brotli twin, named as it is plus ".br", to send in its place. */
  compressed?: boolean;
}

export interface FileServer {
  port: number;
  close(): Promise<void>;
}

async function answer(
  { folder, base = "/", compressed = false }: Hosting,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  const [path = ""] = (request.url ?? "").split("?");
  const name = path.slice(base.length) || "index.html";
  const file = join(folder, compressed ? `${name}.br` : name);
  const allowed = path.startsWith(base) && PLAIN_PATH.test(name);
  const body = allowed ? await readFile(file).catch(() => undefined) : undefined;
  if (body === undefined) {
    response.writeHead(404, { "Content-Type": "text/plain" }).end("Not found\n");
    return;
  }
  response.writeHead(200, {
    "Content-Type": MEDIA_TYPES[extname(name)] ?? "application/octet-stream",
    "Content-Length": body.length,
    // The names under assets/ are hashes of their contents.
    "Cache-Control": name.startsWith("assets/") ? "max-age=31536000, immutable" : "no-cache",
    "X-Content-Type-Options": "nosniff",
    ...(compressed && { "Content-Encoding": "br" }),
  });
  response.end(body);
}

/** Rejects with the system's error, such as EADDRINUSE, if it cannot listen. */
export async function serveFiles(hosting: Hosting): Promise<FileServer> {
  const server = createServer((request, response) => void answer(hosting, request, response));
  await once(server.listen(hosting.port, hosting.host), "listening");
  return {
    port: (server.address() as AddressInfo).port,
    async close() {
      server.close().closeAllConnections();
      await once(server, "close");
    },
  };
}
