import type { BakedSound, BakeOrder } from "../bridge/worker.ts";
import { startWorker } from "../bridge/workers.ts";

/** The sounds of the game that is open. Each is missing until the worker has baked it. */
export class SoundBank {
  readonly #buffers = new Map<string, AudioBuffer>();
  readonly #sampleRate: number;
  readonly #onBaked: () => void;
  readonly #order = startWorker((baked: BakedSound) => this.#keep(baked));
  #game: number | undefined;

  constructor(sampleRate: number, onBaked: () => void) {
    this.#sampleRate = sampleRate;
    this.#onBaked = onBaked;
  }

  get(sound: string): AudioBuffer | undefined {
    return this.#buffers.get(sound);
  }

  load(order: BakeOrder): void {
    this.#buffers.clear();
    this.#game = order.game;
    this.#order(order);
  }

  #keep({ game, sound, channels }: BakedSound): void {
    if (game !== this.#game) {
      return;
    }
    const buffer = new AudioBuffer({
      length: channels[0].length,
      numberOfChannels: channels.length,
      sampleRate: this.#sampleRate,
    });
    for (const [index, channel] of channels.entries()) {
      buffer.copyToChannel(channel, index);
    }
    this.#buffers.set(sound, buffer);
    this.#onBaked();
  }
}
