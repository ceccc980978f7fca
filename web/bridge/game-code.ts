import addresses from "virtual:modules";
import { Engine, type Store } from "./engine.ts";
import { fetchModule } from "./instance.ts";

/**
 * Fetches each game's part of the engine. A first visit waits for one game, and the others come while
 * it is played.
 */
export class GameCode {
  readonly engine: Promise<Engine>;
  readonly #fetches = new Map<string, Promise<void>>();
  readonly #missing = new Set(Object.keys(addresses.games));

  constructor(store: Store) {
    this.engine = fetchModule(addresses.page).then((module) => Engine.create(module, store));
  }

  /** With no game, every one is meant. */
  has(game?: string): boolean {
    return game === undefined ? this.#missing.size === 0 : !this.#missing.has(game);
  }

  /** Likewise. One that fails is tried again when it is next wanted. */
  async fetch(game?: string): Promise<void> {
    await Promise.all(
      (game === undefined ? [...this.#missing] : [game]).map((id) => this.#fetch(id)),
    );
  }

  #fetch(game: string): Promise<void> {
    const fetching = this.#fetches.get(game) ?? this.#add(game);
    this.#fetches.set(game, fetching);
    return fetching;
  }

  async #add(game: string): Promise<void> {
    try {
      const [engine, part] = await Promise.all([
        this.engine,
        fetchModule(addresses.games[game] ?? ""),
      ]);
      await engine.addGame(part);
      this.#missing.delete(game);
    } catch (error) {
      this.#fetches.delete(game);
      throw error;
    }
  }
}
