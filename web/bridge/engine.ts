// The other side of src/wasm/page.cpp.

import { Instance } from "./instance.ts";
import type { Catalogue, Message, Request } from "./messages.ts";

/** Where the engine keeps its records. No method may throw. */
export interface Store {
  read(key: string): string | null;
  /** Null text removes the record. Returns whether it worked. */
  write(key: string, text: string | null): boolean;
  keys(): string[];
}

/** The latest picture, in place in the engine's memory. Offsets are in four-byte words. */
export interface Frame {
  floats: Float32Array;
  integers: Uint32Array;
  header: number;
  instances: number;
}

interface Exports {
  catalogue(): number;
  start(seed: bigint): void;
  request(): number;
  openFile(): void;
  pointer(
    action: number,
    id: number,
    touch: boolean,
    x: number,
    y: number,
    timestamp: number,
  ): void;
  advance(lastTimestamp: number | undefined, timestamp: number): number;
  frameHeader(): number;
  frameInstances(): number;
  messages(): number;
}

const NO_STORE: Store = { read: () => null, write: () => false, keys: () => [] };
const NO_MESSAGES: readonly Message[] = [];

export class Engine {
  readonly #instance: Instance<Exports>;
  readonly #frame: Frame = {
    floats: new Float32Array(),
    integers: new Uint32Array(),
    header: 0,
    instances: 0,
  };

  static async create(module: WebAssembly.Module, store: Store = NO_STORE): Promise<Engine> {
    const instance: Instance<Exports> = await Instance.create(module, {
      read: (key: number): boolean => {
        const text = store.read(instance.text(key));
        if (text !== null) {
          instance.fillInbox(text);
        }
        return text !== null;
      },
      write: (key: number, text: number): boolean =>
        store.write(instance.text(key), text === 0 ? null : instance.text(text)),
      keys: (): void => instance.fillInbox(JSON.stringify(store.keys())),
      now: (): number => Date.now(),
      zone: (): number => -new Date(Date.now()).getTimezoneOffset(),
    });
    return new Engine(instance);
  }

  private constructor(instance: Instance<Exports>) {
    this.#instance = instance;
  }

  /** Takes a part that scripts/split-module.ts has made, without which its code cannot be called. */
  async addPart(part: WebAssembly.Module): Promise<void> {
    const primary = this.#instance.exports as unknown as WebAssembly.ModuleImports;
    await WebAssembly.instantiate(part, { primary });
  }

  catalogue(): Catalogue {
    return JSON.parse(this.#instance.text(this.#instance.exports.catalogue())) as Catalogue;
  }

  /** Loads the player's profile. Call it once, before anything below. */
  start(seed: bigint): void {
    this.#instance.exports.start(seed);
  }

  request(request: Request): void {
    this.#instance.fillInbox(JSON.stringify(request));
    const complaint = this.#instance.exports.request();
    if (complaint !== 0) {
      throw new Error(`The engine refused a request: ${this.#instance.text(complaint)}`);
    }
  }

  openFile(bytes: Uint8Array): void {
    this.#instance.fillInbox(bytes);
    this.#instance.exports.openFile();
  }

  pointer(
    action: number,
    id: number,
    touch: boolean,
    x: number,
    y: number,
    timestamp: number,
  ): void {
    this.#instance.exports.pointer(action, id, touch, x, y, timestamp);
  }

  /** Lets the time between two frames pass, and prepares the second. There is no last one after a
   * rest. Returns whether another is wanted. */
  advance(lastTimestamp: number | undefined, timestamp: number): boolean {
    return this.#instance.exports.advance(lastTimestamp, timestamp) !== 0;
  }

  /** Good until the next call into the engine. */
  frame(): Frame {
    const frame = this.#frame;
    const { buffer } = this.#instance.exports.memory;
    // When memory grows, its old views silently become empty.
    if (frame.floats.buffer !== buffer) {
      frame.floats = new Float32Array(buffer);
      frame.integers = new Uint32Array(buffer);
    }
    frame.header = this.#instance.exports.frameHeader() / 4;
    frame.instances = this.#instance.exports.frameInstances() / 4;
    return frame;
  }

  takeMessages(): readonly Message[] {
    const address = this.#instance.exports.messages();
    return address === 0 ? NO_MESSAGES : (JSON.parse(this.#instance.text(address)) as Message[]);
  }
}
