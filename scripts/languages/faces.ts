// Each language's typeface, cut down to the letters that it uses.

import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import {
  formatDate,
  formatDays,
  formatList,
  formatShort,
  setLocale,
} from "../../web/language/format.ts";
import { LANGUAGES, type Language } from "../../web/language/languages.ts";
import type { Messages } from "./catalogues.ts";

const require = createRequire(import.meta.url);
const subsetFont = require("subset-font") as (
  font: Buffer,
  text: string,
  options: { targetFormat: "woff2"; noHinting: boolean; keepFeatures: string[] },
) => Promise<Buffer>;

export interface FontFile {
  /** As a package exports it. */
  source: string;
  /** What the style sheets ask for. */
  weight: string;
}

/** Fontsource has a file for each subset and weight. `weights` maps ours to its own. */
function files(family: string, subsets: string[], weights: Record<string, number>): FontFile[] {
  return Object.entries(weights).flatMap(([weight, own]) =>
    subsets.map((subset) => ({
      source: `@fontsource/${family}/files/${family}-${subset}-${own}-normal.woff2`,
      weight,
    })),
  );
}

/** The style sheet names these. They also write the numbers on the pieces, in every language. */
export const USUAL_FACE = files("fredoka", ["latin"], { 400: 400, 600: 600 });

/**
 * These write letters, and leave digits and signs to the usual face. A language with none takes the
 * system's, since even cut down a face of its own would be over 100 kB.
 */
export const OWN_FACES: Partial<Record<Language, FontFile[]>> = {
  tr: files("nunito", ["latin", "latin-ext"], { 400: 600, 600: 800 }),
  ru: files("nunito", ["cyrillic"], { 400: 600, 600: 800 }),
  ja: [],
  "zh-CN": [],
};

const ASCII = String.fromCharCode(...Array.from({ length: 95 }, (_, index) => 32 + index));
/** What the host and the engine write themselves. */
const SIGNS = "×–−…";

/** What `Intl` writes in that language: months, weekdays, short numbers, and the words between items. */
function formatted(language: Language): string[] {
  setLocale(language);
  return Array.from({ length: 16 }, (_, step) => [
    formatDays([Date.UTC(2026, step, 1), Date.UTC(2026, step + 1, 2)]),
    formatDate("month", 29 * step),
    formatDate("weekday", step),
    formatShort(10 ** step),
    formatList("or", ["A", "I", "O"]),
    formatList("list", ["A", "O", "I"]),
  ]).flat();
}

/** Every character that the page may write in a language. A player's own fall to the system's font. */
export function lettersOf(language: keyof typeof LANGUAGES, messages: Messages): string {
  const name = LANGUAGES[language];
  const text = [ASCII, SIGNS, name, ...Object.values(messages), ...formatted(language)].join("");
  return [...new Set(text + text.toLocaleUpperCase(language))].sort().join("");
}

export function readFont({ source }: FontFile): Promise<Buffer> {
  return readFile(require.resolve(source));
}

export function cutDown(font: Buffer, letters: string): Promise<Buffer> {
  return subsetFont(font, letters, {
    targetFormat: "woff2",
    noHinting: true,
    keepFeatures: ["kern"],
  });
}
