// Which languages there are, and which one to show. It runs before the page is drawn.

/** Each under its own name, by its tag. */
export const LANGUAGES = {
  en: "English",
  es: "Español",
  "pt-BR": "Português (Brasil)",
  fr: "Français",
  de: "Deutsch",
  id: "Bahasa Indonesia",
  tr: "Türkçe",
  ru: "Русский",
  ja: "日本語",
  "zh-CN": "简体中文",
} as const;

/** Accented and stretched English, for finding faults of layout. Only `?lang=` asks for it. */
export const PSEUDO_LANGUAGE = "en-XA";

export type Language = keyof typeof LANGUAGES | typeof PSEUDO_LANGUAGE;

/** What is fetched for a language, by addresses that are relative to the page. */
export interface LanguageFiles {
  words: string;
  fonts: { address: string; weight: string }[];
}

export function isSameLanguage(one: string, other: string): boolean {
  const [first, second] = [one, other].map((tag) => tag.toLowerCase().split(/[-_]/)[0]);
  return first === second;
}

/** The first of these tags that we have, in any region. */
export function firstKnown(wishes: readonly string[]): Language {
  const tags = Object.keys(LANGUAGES) as Language[];
  return wishes.flatMap((wish) => tags.filter((tag) => isSameLanguage(tag, wish)))[0] ?? "en";
}

/** `chosen` is the player's setting, which may be empty. */
export function languageFor(chosen: string): Language {
  const asked = new URLSearchParams(location.search).get("lang") ?? "";
  return asked === PSEUDO_LANGUAGE ? asked : firstKnown([asked, chosen, ...navigator.languages]);
}

/** Other sites on our origin, and other copies of Quintet, have caches of their own. */
export function cacheName(): string {
  return `quintet-languages ${new URL(".", location.href).pathname}`;
}

export function addressesOf({ words, fonts }: LanguageFiles): string[] {
  return [words, ...fonts.map(({ address }) => address)];
}
