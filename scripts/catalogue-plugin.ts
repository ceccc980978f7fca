import { readFile } from "node:fs/promises";
import type { Plugin } from "vite";
import { Engine } from "../web/bridge/engine.ts";
import type { Catalogue } from "../web/bridge/messages.ts";
import { cardHtml } from "../web/screens/home.ts";
import { themeStyle } from "../web/screens/theme.ts";

export const ENGINE = "build/wasm/engine.wasm";
const MODULE = "virtual:catalogue";

function fromRoot(path: string): URL {
  return new URL(`../${path}`, import.meta.url);
}

export async function compileEngine(engine = ENGINE): Promise<WebAssembly.Module> {
  return WebAssembly.compile(await readFile(fromRoot(engine)));
}

export async function readCatalogue(engine = ENGINE): Promise<Catalogue> {
  return (await Engine.create(await compileEngine(engine))).catalogue();
}

/** Writes `virtual:catalogue` and the home page's cards from the built engine, and the notices. */
export async function cataloguePlugin(catalogue: Catalogue, games: string): Promise<Plugin> {
  const cards = await Promise.all(
    catalogue.games.map(async (game) =>
      cardHtml(game, await readFile(fromRoot(`${games}/${game.id}/card.svg`), "utf8")),
    ),
  );
  return {
    name: "quintet-catalogue",
    resolveId: (id) => (id === MODULE ? `\0${MODULE}` : undefined),
    load: (id) =>
      id === `\0${MODULE}` ? `export default ${JSON.stringify(catalogue)}` : undefined,
    async generateBundle() {
      const source = await readFile(fromRoot("NOTICES.md"));
      this.emitFile({ type: "asset", fileName: "notices.txt", source });
    },
    // In the style sheet, since the content security policy allows no inline style.
    transform: (code, id) =>
      id.endsWith("styles/index.css") ? `${code}\n:root { ${themeStyle(catalogue.theme)} }` : null,
    transformIndexHtml: (html) => html.replace("<!-- cards -->", () => cards.join("")),
  };
}
