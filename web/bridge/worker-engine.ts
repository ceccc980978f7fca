// The other side of src/wasm/worker.cpp.

import { Instance } from "./instance.ts";

export type Channels = [left: Float32Array<ArrayBuffer>, right: Float32Array<ArrayBuffer>];

/** Left and right of each layer of the music: calm, danger and streak. */
const BAR_CHANNELS = 6;

interface Exports {
  think(): number;
  sounds(game: number): number;
  bake(game: number, sound: number): number;
  bakedChannel(channel: number): number;
  startMusic(game: number): number;
  playBar(): number;
  barChannel(channel: number): number;
}

/** The engine's slow work. A `game` is an index into the catalogue, or -1 for the home page. */
export class WorkerEngine {
  readonly #instance: Instance<Exports>;

  static async create(module: WebAssembly.Module): Promise<WorkerEngine> {
    return new WorkerEngine(await Instance.create(module));
  }

  private constructor(instance: Instance<Exports>) {
    this.#instance = instance;
  }

  /** Takes the text of a "question" message, and returns that of the "answer" request. */
  think(question: string): string {
    this.#instance.fillInbox(question);
    return this.#instance.text(this.#instance.exports.think());
  }

  /** Their ids, in the order in which to bake them. */
  sounds(game: number): string[] {
    return JSON.parse(this.#instance.text(this.#instance.exports.sounds(game))) as string[];
  }

  bake(game: number, sound: number): Channels {
    const { exports } = this.#instance;
    const length = exports.bake(game, sound);
    const copy = (channel: number): Float32Array<ArrayBuffer> =>
      new Float32Array(exports.memory.buffer, exports.bakedChannel(channel), length).slice();
    return [copy(0), copy(1)];
  }

  /** Returns the samples from one bar to the next, or 0 if the game has no music. */
  startMusic(game: number): number {
    return this.#instance.exports.startMusic(game);
  }

  /** The next bar's channels, in `spent` if those of the last are handed back. */
  playBar(spent: Float32Array<ArrayBuffer>[] = []): Float32Array<ArrayBuffer>[] {
    const { exports } = this.#instance;
    const length = exports.playBar();
    return Array.from({ length: BAR_CHANNELS }, (_, index) => {
      const channel = spent[index] ?? new Float32Array(length);
      channel.set(new Float32Array(exports.memory.buffer, exports.barChannel(index), length));
      return channel;
    });
  }
}
