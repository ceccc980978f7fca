import { mkdir, readFile, writeFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { resolve } from "node:path";
import type { Plugin } from "vite";

const require = createRequire(import.meta.url);
const subsetFont = require("subset-font") as (
  font: Buffer,
  text: string,
  options: { targetFormat: "woff2"; noHinting: boolean; keepFeatures: string[] },
) => Promise<Buffer>;

const ASCII = String.fromCharCode(...Array.from({ length: 95 }, (_, index) => 32 + index));

/** All that our own words use. A player's other letters are set in the system's font. */
const LETTERS = `${ASCII}·×–−…’`;
const FOLDER = "build/fonts";
const FONTS = ["400", "600"].map(
  (weight) => `@fontsource/fredoka/files/fredoka-latin-${weight}-normal.woff2`,
);

/** Puts a subset in the place of each font that the style sheets name, which halves it. */
export async function fontPlugin(): Promise<Plugin> {
  await mkdir(FOLDER, { recursive: true });
  const alias: Record<string, string> = {};
  for (const name of FONTS) {
    const whole = await readFile(require.resolve(name));
    const options = { targetFormat: "woff2" as const, noHinting: true, keepFeatures: ["kern"] };
    const file = resolve(FOLDER, name.slice(name.lastIndexOf("/") + 1));
    await writeFile(file, await subsetFont(whole, LETTERS, options));
    alias[name] = file;
  }
  return { name: "quintet-fonts", config: () => ({ resolve: { alias } }) };
}
