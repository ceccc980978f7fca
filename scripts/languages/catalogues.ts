// Reads the ARB catalogues, and compiles their ICU messages.

import { existsSync, readFileSync } from "node:fs";
import MessageFormat from "@messageformat/core";
import compileModule from "@messageformat/core/lib/compile-module.js";
import type { Language } from "../../web/language/languages.ts";

/** ICU messages, by their ids. */
export type Messages = Record<string, string>;

/** The shared catalogues' folder, and then each game's. */
export function catalogueFolders(gamesFolder: string, games: readonly { id: string }[]): string[] {
  return ["web/words", ...games.map(({ id }) => `${gamesFolder}/${id}/words`)];
}

/** Without the notes, whose keys begin with @. A game may lack a language. */
export function readMessages(folder: string, language: string): Messages {
  const file = `${folder}/${language}.arb`;
  const entries = existsSync(file) ? (JSON.parse(readFileSync(file, "utf8")) as Messages) : {};
  return Object.fromEntries(Object.entries(entries).filter(([id]) => !id.startsWith("@")));
}

/** All of a language's. They are in the order of English, which stands in for any that it lacks. */
export function messagesIn(language: Language, folders: string[]): Messages {
  const all = (tag: string): [string, string][] =>
    folders.flatMap((folder) => Object.entries(readMessages(folder, tag)));
  return Object.fromEntries([...all("en"), ...all(language)]);
}

/** The source of a module that exports `Words`. Its plurals are the browser's own. */
export function compileMessages(language: Language, messages: Messages): string {
  const rules = new Intl.PluralRules(language);
  const plural = Object.assign((count: number | string) => rules.select(Number(count)), {
    cardinals: rules.resolvedOptions().pluralCategories,
    toString: () =>
      `((rules) => (count) => rules.select(count))(new Intl.PluralRules("${language}"))`,
  });
  // The compiler takes the locale from the function's name.
  Object.defineProperty(plural, "name", { value: language });
  return compileModule(new MessageFormat(plural), messages);
}

/** Likewise, but it exports a list, in the order of `messages`. The ids would be a quarter of it. */
export function compileList(language: Language, messages: Messages): string {
  return compileMessages(language, messages).replace(
    /^export default {$(.*)}\s*$/ms,
    (_, entries: string) => `export default [${entries.replace(/^ {2}"[^"]+": /gm, "")}]`,
  );
}
