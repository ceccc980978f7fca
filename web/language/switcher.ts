import english from "virtual:english";
import files from "virtual:languages";
import {
  addressesOf,
  cacheName,
  type Language,
  type LanguageFiles,
  languageFor,
  PSEUDO_LANGUAGE,
} from "./languages.ts";
import { setWording, type Words } from "./words.ts";

/** The style sheet and the atlas ask for this family first. Most languages leave it empty. */
const FAMILY = "Wording";

export interface SwitcherEvents {
  /** The words have changed, or their font has come. */
  changed(): void;
  failed(): void;
}

/** Where there is no cache, as on plain HTTP, a language works only online. */
async function keepOffline(wanted: LanguageFiles): Promise<void> {
  const cache = await caches.open(cacheName());
  for (const address of addressesOf(wanted)) {
    if ((await cache.match(address, { ignoreVary: true })) === undefined) {
      await cache.add(address);
    }
  }
}

async function fromEnglish(language: Language): Promise<Words> {
  return language === PSEUDO_LANGUAGE ? (await import("./pseudo.ts")).toPseudo(english) : english;
}

/** Fetches the language that should be shown, and puts it in place. English is always at hand. */
export class Switcher {
  readonly #events: SwitcherEvents;
  #chosen = "";
  #wanted: Language | undefined;
  #faces: FontFace[] = [];
  #failures = 0;

  constructor(events: SwitcherEvents) {
    this.#events = events;
    setWording("en", english);
    window.addEventListener("languagechange", () => this.follow(this.#chosen));
  }

  /** Shows the language that early.ts has found. */
  start(): Promise<void> {
    return this.#show(document.documentElement.lang as Language);
  }

  /** `chosen` is the player's setting. A new choice tries again for a language that did not come. */
  follow(chosen: string): void {
    if (chosen !== this.#chosen) {
      this.#wanted = document.documentElement.lang as Language;
    }
    this.#chosen = chosen;
    void this.#show(languageFor(chosen));
  }

  async #show(language: Language): Promise<void> {
    if (language === this.#wanted) {
      return;
    }
    const isFirst = this.#wanted === undefined;
    this.#wanted = language;
    const wanted = files[language];
    const words = wanted ? await this.#fetchWords(wanted) : await fromEnglish(language);
    if (language !== this.#wanted) {
      return;
    }
    if (words !== undefined) {
      this.#apply(language, words);
      return;
    }
    if (isFirst) {
      this.#apply("en", english);
    }
    this.#events.failed();
  }

  async #fetchWords(wanted: LanguageFiles): Promise<Words | undefined> {
    const address = new URL(wanted.words, document.baseURI);
    // A browser remembers a module that failed, so a second try needs another address.
    address.hash = this.#failures > 0 ? String(this.#failures) : "";
    try {
      const module: { default: Words[string][] } = await import(/* @vite-ignore */ address.href);
      keepOffline(wanted).catch(() => undefined);
      const ids = Object.keys(english);
      return Object.fromEntries(module.default.map((message, index) => [ids[index], message]));
    } catch {
      this.#failures++;
      return undefined;
    }
  }

  #apply(language: Language, words: Words): void {
    for (const face of this.#faces) {
      document.fonts.delete(face);
    }
    this.#faces = (files[language]?.fonts ?? []).map(
      ({ address, weight }) => new FontFace(FAMILY, `url(${address})`, { weight, display: "swap" }),
    );
    for (const face of this.#faces) {
      document.fonts.add(face);
    }
    setWording(language, words);
    document.documentElement.lang = language;
    this.#events.changed();
    if (this.#faces.length > 0) {
      void Promise.allSettled(this.#faces.map((face) => face.load())).then(this.#events.changed);
    }
  }
}
