import addresses from "virtual:modules";
import { Engine, type Store } from "./engine.ts";
import { moduleFrom } from "./instance.ts";

/**
 * Fetches the engine's parts: one for each game, and one that opens files. A first visit waits for
 * one game, and the rest come while it is played.
 */
export class GameCode {
  readonly engine: Promise<Engine>;
  readonly #fetches = new Map<string, Promise<void>>();
  readonly #missing = new Set(Object.keys(addresses.parts));
  /** Another tab has stored something, which may be any game's. */
  #needsAll = false;

  constructor(store: Store) {
    this.engine = moduleFrom(globalThis.earlyEngine ?? fetch(addresses.page)).then((module) =>
      Engine.create(module, store),
    );
    window.addEventListener("storage", () => {
      this.#needsAll = true;
    });
  }

  /** With no game, every part is meant. */
  has(game?: string): boolean {
    return this.#lacking(game).length === 0;
  }

  /** Likewise. One that fails is tried again when it is next wanted. */
  async fetch(game?: string): Promise<void> {
    await Promise.all(this.#lacking(game).map((part) => this.#fetch(part)));
  }

  #lacking(game: string | undefined): string[] {
    return [...this.#missing].filter(
      (part) => part === game || game === undefined || this.#needsAll,
    );
  }

  #fetch(part: string): Promise<void> {
    const fetching = this.#fetches.get(part) ?? this.#add(part);
    this.#fetches.set(part, fetching);
    return fetching;
  }

  async #add(part: string): Promise<void> {
    try {
      const [engine, module] = await Promise.all([
        this.engine,
        moduleFrom(fetch(addresses.parts[part] ?? "")),
      ]);
      await engine.addPart(module);
      this.#missing.delete(part);
    } catch (error) {
      this.#fetches.delete(part);
      throw error;
    }
  }
}
