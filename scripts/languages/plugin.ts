// Builds what each language needs: a folder under languages/ for its words and its fonts.

import { hash } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, readFile, rename, writeFile } from "node:fs/promises";
import { basename, resolve } from "node:path";
import { build, type Plugin, type Rolldown } from "vite";
import { LANGUAGES, type LanguageFiles } from "../../web/language/languages.ts";
import { ACCENTED } from "../../web/language/pseudo.ts";
import { modulePlugin } from "../module-plugin.ts";
import { compileList, compileMessages, messagesIn } from "./catalogues.ts";
import { cutDown, type FontFile, lettersOf, OWN_FACES, readFont, USUAL_FACE } from "./faces.ts";

const FONT_CACHE = "build/fonts";
const ALL = Object.keys(LANGUAGES) as (keyof typeof LANGUAGES)[];

/** Returns the path of a font that holds just these letters. Cutting a large one takes seconds. */
async function subsetOf(file: FontFile, letters: string): Promise<string> {
  const whole = await readFont(file);
  const folder = resolve(FONT_CACHE, hash("sha1", hash("sha1", whole) + letters));
  const path = `${folder}/${basename(file.source)}`;
  if (!existsSync(path)) {
    await mkdir(folder, { recursive: true });
    // Two builds may run at once, and neither must find half a file.
    await writeFile(`${path}.${process.pid}`, await cutDown(whole, letters));
    await rename(`${path}.${process.pid}`, path);
  }
  return path;
}

/** One file that stands alone. `modules` are the sources of any virtual ones, by their ids. */
async function bundle(
  input: string,
  format: "es" | "iife",
  modules: Record<string, string>,
): Promise<string> {
  const { output } = (await build({
    configFile: false,
    logLevel: "warn",
    plugins: [modulePlugin(modules)],
    build: {
      write: false,
      rolldownOptions: { input, preserveEntrySignatures: "strict", output: { format } },
    },
  })) as Rolldown.RolldownOutput;
  return output[0].code;
}

export interface BuiltLanguages {
  plugins: Plugin[];
  /** The source of the script that runs before the page is drawn. */
  early: string;
  /** The script that the service worker must import. */
  keeper: string;
}

/** `folders` hold the catalogues. */
export async function buildLanguages(folders: string[]): Promise<BuiltLanguages> {
  const assets = new Map<string, string | Buffer>();
  const add = (path: string, source: string | Buffer): string => {
    const fileName = path.replace(/\.\w+$/, `-${hash("sha1", source).slice(0, 8)}$&`);
    assets.set(fileName, source);
    return `./${fileName}`;
  };

  const files: Record<string, LanguageFiles> = {};
  for (const language of ALL.filter((tag) => tag !== "en")) {
    const messages = messagesIn(language, folders);
    const script = await bundle("words", "es", { words: compileList(language, messages) });
    const fonts: LanguageFiles["fonts"] = [];
    for (const file of OWN_FACES[language] ?? []) {
      const path = await subsetOf(file, lettersOf(language, messages).replace(/[^\p{L} ]/gu, ""));
      const address = add(`languages/${language}/${basename(path)}`, await readFile(path));
      fonts.push({ address, weight: file.weight });
    }
    files[language] = { words: add(`languages/${language}/words.js`, script), fonts };
  }

  const usualLetters = ALL.filter((language) => OWN_FACES[language]?.length !== 0)
    .map((language) => lettersOf(language, messagesIn(language, folders)))
    .concat(ACCENTED)
    .join("");
  const alias: Record<string, string> = {};
  for (const file of USUAL_FACE) {
    alias[file.source] = await subsetOf(file, usualLetters);
  }

  const modules = {
    "virtual:languages": `export default ${JSON.stringify(files)}`,
    "virtual:english": compileMessages("en", messagesIn("en", folders)),
  };
  const early = await bundle("web/early.ts", "iife", modules);
  const keeper = add("assets/keeper.js", await bundle("web/language/keeper.ts", "iife", modules));
  const plugin: Plugin = {
    name: "quintet-languages",
    config: () => ({ resolve: { alias } }),
    generateBundle() {
      for (const [fileName, source] of assets) {
        this.emitFile({ type: "asset", fileName, source });
      }
    },
  };
  return { plugins: [plugin, modulePlugin(modules)], early, keeper };
}
