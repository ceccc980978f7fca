import { hash } from "node:crypto";
import type { Plugin } from "vite";
import { THREE_CHUNK } from "./three/plugin.ts";

/**
 * Puts `script`, which is web/early.ts, in the page's head, with the addresses that it may fetch. It is
 * inline, and allowed by its hash: as a file it would hold up the page for a round trip.
 */
export function earlyPlugin(script: string): Plugin {
  return {
    name: "quintet-early",
    transformIndexHtml(html, { bundle = {} }) {
      const files = Object.values(bundle);
      const three = files.find((file) => file.type === "chunk" && file.name === THREE_CHUNK);
      const engine = files.find(
        (file) => file.type === "asset" && file.names.some((name) => name.endsWith("-page.wasm")),
      );
      const addresses = `data-three="./${three?.fileName}" data-engine="./${engine?.fileName}"`;
      return html
        .replace("script-src", `script-src 'sha256-${hash("sha256", script, "base64")}'`)
        .replace("<!-- early -->", () => `<script ${addresses}>${script}</script>`);
    },
  };
}
