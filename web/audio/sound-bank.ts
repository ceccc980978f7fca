import type { BakedSound, BakeOrder } from "./baker.worker.ts";

/** The sounds of the game that is open. Each is missing until the worker has baked it. */
export class SoundBank {
  readonly #buffers = new Map<string, AudioBuffer>();
  readonly #sampleRate: number;
  readonly #onBaked: () => void;
  #worker: Worker | undefined;

  constructor(sampleRate: number, onBaked: () => void) {
    this.#sampleRate = sampleRate;
    this.#onBaked = onBaked;
  }

  get(sound: string): AudioBuffer | undefined {
    return this.#buffers.get(sound);
  }

  load(order: BakeOrder): void {
    this.#buffers.clear();
    this.#worker?.terminate();
    this.#worker = new Worker(new URL("./baker.worker.ts", import.meta.url), { type: "module" });
    this.#worker.onmessage = (event: MessageEvent<BakedSound>): void => this.#keep(event.data);
    this.#worker.postMessage(order);
  }

  #keep({ sound, channels }: BakedSound): void {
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
