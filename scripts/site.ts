import { resolve } from "node:path";
import type { Plugin, UserConfig } from "vite";
import type { Catalogue } from "../web/bridge/messages.ts";
import { appPlugin } from "./app-plugin.ts";
import { cataloguePlugin, readCatalogue } from "./catalogue-plugin.ts";
import { earlyPlugin } from "./early-plugin.ts";
import { catalogueFolders, messagesIn } from "./languages/catalogues.ts";
import { buildLanguages } from "./languages/plugin.ts";
import { modulePlugin } from "./module-plugin.ts";
import { FILES } from "./split-module.ts";
import { THREE_CHUNK, threePlugin } from "./three/plugin.ts";

/** Paths from the project's root. */
export interface Sources {
  engine: string;
  /** Holds a folder for each of the engine's games, with its card.svg and its words. */
  games: string;
  /** Where the site goes. */
  folder: string;
}

/**
 * The style sheets are written in pixels at the usual 16 px font. Built in rems, they follow a
 * larger font as they would a zoom, and their media queries with them.
 */
function remPlugin(): Plugin {
  const relative = (css: string, unit: string): string =>
    css.replace(/([\d.]+)px\b/g, (_, pixels: string) => `${Number(pixels) / 16}${unit}`);
  return {
    name: "quintet-rems",
    transform: (code, id) =>
      id.endsWith(".css")
        ? relative(
            code.replace(/@media[^{]+/g, (query) => relative(query, "em")),
            "rem",
          )
        : null,
  };
}

/** The source of "virtual:modules". */
function addressesOf(engine: string, { games }: Catalogue): string {
  const ids = [...games.map(({ id }) => id), FILES];
  const file = (name: string, suffix: string): string =>
    `import ${name} from ${JSON.stringify(`${resolve(engine)}-${suffix}.wasm?url&no-inline`)};`;
  return [
    file("page", "page"),
    file("worker", "worker"),
    ...ids.map((id) => file(id, `page-${id}`)),
    `export default { page, worker, parts: { ${ids} } };`,
  ].join("\n");
}

export async function siteConfig({ engine, games, folder }: Sources): Promise<UserConfig> {
  const catalogue = await readCatalogue(engine);
  const folders = catalogueFolders(games, catalogue.games);
  const english = messagesIn("en", folders);
  const languages = await buildLanguages(folders);
  return {
    root: "web",
    // Relative addresses, so that the site works under any sub-path.
    base: "./",
    plugins: [
      languages.plugins,
      earlyPlugin(languages.early),
      modulePlugin({
        "virtual:catalogue": `export default ${JSON.stringify(catalogue)}`,
        "virtual:modules": addressesOf(engine, catalogue),
      }),
      remPlugin(),
      threePlugin(),
      cataloguePlugin(catalogue, games, english),
      appPlugin(catalogue, english, languages.keeper),
    ],
    worker: { format: "es" },
    build: {
      outDir: resolve(folder),
      emptyOutDir: true,
      rolldownOptions: {
        // Three.js is one chunk of its own, which the home page does not wait for.
        output: { codeSplitting: { groups: [{ name: THREE_CHUNK, test: /node_modules.three/ }] } },
      },
    },
  };
}
