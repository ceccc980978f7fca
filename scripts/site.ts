import { resolve } from "node:path";
import type { UserConfig } from "vite";
import { appPlugin } from "./app-plugin.ts";
import { cataloguePlugin, readCatalogue } from "./catalogue-plugin.ts";
import { fontPlugin } from "./font-plugin.ts";
import { shaderPlugin } from "./shader-plugin.ts";

/** Paths from the project's root. */
export interface Sources {
  engine: string;
  /** Holds a folder for each of the engine's games, with its card.svg. */
  games: string;
  /** Where the site goes. */
  folder: string;
}

export async function siteConfig({ engine, games, folder }: Sources): Promise<UserConfig> {
  const catalogue = await readCatalogue(engine);
  return {
    root: "web",
    // Relative addresses, so that the site works under any sub-path.
    base: "./",
    plugins: [
      fontPlugin(),
      shaderPlugin(),
      cataloguePlugin(catalogue, games),
      appPlugin(catalogue),
    ],
    resolve: { alias: { "engine.wasm?url": `${resolve(engine)}?url` } },
    worker: { format: "es" },
    build: {
      outDir: resolve(folder),
      emptyOutDir: true,
      // In kB. Three.js is one chunk of its own, which the home page does not wait for.
      chunkSizeWarningLimit: 700,
      rolldownOptions: {
        output: { codeSplitting: { groups: [{ name: "three", test: /node_modules.three/ }] } },
      },
    },
  };
}
