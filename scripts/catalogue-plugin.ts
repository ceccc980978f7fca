import { readFile } from "node:fs/promises";
import type { Plugin } from "vite";
import { Engine } from "../web/bridge/engine.ts";
import type { Catalogue, Listing } from "../web/bridge/messages.ts";
import { themeStyle } from "../web/screens/theme.ts";
import type { Messages } from "./languages/catalogues.ts";

/** The paths of an engine's modules begin with this. */
export const ENGINE = "build/wasm/engine";

function fromRoot(path: string): URL {
  return new URL(`../${path}`, import.meta.url);
}

/** `side` is "page", "worker", or "page-" and a part's name. */
export async function compileEngine(side: string, engine = ENGINE): Promise<WebAssembly.Module> {
  return WebAssembly.compile(await readFile(fromRoot(`${engine}-${side}.wasm`)));
}

export async function readCatalogue(engine = ENGINE): Promise<Catalogue> {
  return (await Engine.create(await compileEngine("page", engine))).catalogue();
}

/** `art` is the game's own SVG picture. */
function cardHtml({ id, title, tagline, hasJourney }: Listing, art: string): string {
  const journey = `<a class="button primary onward" href="#/${id}/journey" data-journey="${id}" aria-describedby="title-${id}">
    <span data-word="journey.title"></span> <small></small>
  </a>`;
  return `<li><a class="card" href="#/${id}" data-game="${id}">
    <div class="card-art" aria-hidden="true">${art}</div>
    <h2 id="title-${id}" data-word="${title}"></h2>
    <p data-word="${tagline}"></p>
    <span class="card-best" data-stat="best"></span>
    <span class="button${hasJourney ? "" : " primary"}" data-word="start.play"></span>
  </a>${hasJourney ? journey : ""}<a class="button daily" href="#/${id}/daily" data-daily="${id}" aria-describedby="title-${id}">
    <span data-word="mode.daily"></span> <small></small>
  </a></li>`;
}

/** Fills each element that names a message. */
function inEnglish(html: string, english: Messages): string {
  return html.replace(
    /data-word="([^"]+)">/g,
    (tag, id: string) =>
      tag + (english[id] ?? "").replace(/[&<]/g, (letter) => `&#${letter.charCodeAt(0)};`),
  );
}

/** Writes the home page from the built engine's catalogue, and the notices. */
export async function cataloguePlugin(
  catalogue: Catalogue,
  games: string,
  english: Messages,
): Promise<Plugin> {
  const cards = await Promise.all(
    catalogue.games.map(async (game) =>
      cardHtml(game, await readFile(fromRoot(`${games}/${game.id}/card.svg`), "utf8")),
    ),
  );
  return {
    name: "quintet-catalogue",
    async generateBundle() {
      const source = await readFile(fromRoot("NOTICES.md"));
      this.emitFile({ type: "asset", fileName: "notices.txt", source });
    },
    // In the style sheet, since the content security policy allows no inline style.
    transform: (code, id) =>
      id.endsWith("styles/index.css") ? `${code}\n:root { ${themeStyle(catalogue.theme)} }` : null,
    transformIndexHtml: (html) =>
      inEnglish(
        html.replace("<!-- cards -->", () => cards.join("")),
        english,
      ),
  };
}
