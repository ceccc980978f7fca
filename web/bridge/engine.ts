// The other side of src/wasm/exports.cpp. It runs in the page, in its workers and in Node.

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

export type Channels = [left: Float32Array<ArrayBuffer>, right: Float32Array<ArrayBuffer>];

interface Exports {
  memory: WebAssembly.Memory;
  _initialize(): void;
  inbox(size: number): number;
  catalogue(): number;
  start(seed: bigint): void;
  request(): number;
  openFile(): void;
  think(): number;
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
  bake(game: number, sound: number): number;
  bakedChannel(channel: number): number;
}

const NO_STORE: Store = { read: () => null, write: () => false, keys: () => [] };
const NO_MESSAGES: readonly Message[] = [];
const ENCODER = new TextEncoder();
const DECODER = new TextDecoder("utf-8", { ignoreBOM: true });

export class Engine {
  readonly #exports: Exports;
  readonly #frame: Frame = {
    floats: new Float32Array(),
    integers: new Uint32Array(),
    header: 0,
    instances: 0,
  };

  static async create(module: WebAssembly.Module, store: Store = NO_STORE): Promise<Engine> {
    const instance = await WebAssembly.instantiate(module, {
      host: {
        read: (key: number): boolean => {
          const text = store.read(engine.#text(key));
          if (text !== null) {
            engine.#fillInbox(text);
          }
          return text !== null;
        },
        write: (key: number, text: number): boolean =>
          store.write(engine.#text(key), text === 0 ? null : engine.#text(text)),
        keys: (): void => engine.#fillInbox(JSON.stringify(store.keys())),
        now: (): number => Date.now(),
        zone: (): number => -new Date(Date.now()).getTimezoneOffset(),
      },
      env: { emscripten_notify_memory_growth: (): void => undefined },
      wasi_snapshot_preview1: {
        proc_exit: (status: number): never => {
          throw new Error(`The engine stopped with status ${status}.`);
        },
      },
    });
    const engine: Engine = new Engine(instance.exports as unknown as Exports);
    return engine;
  }

  private constructor(exports: Exports) {
    this.#exports = exports;
    exports._initialize();
  }

  catalogue(): Catalogue {
    return JSON.parse(this.#text(this.#exports.catalogue())) as Catalogue;
  }

  /** Loads the player's profile. Call it once, before anything below but `think` and `bake`. */
  start(seed: bigint): void {
    this.#exports.start(seed);
  }

  request(request: Request): void {
    this.#fillInbox(JSON.stringify(request));
    const complaint = this.#exports.request();
    if (complaint !== 0) {
      throw new Error(`The engine refused a request: ${this.#text(complaint)}`);
    }
  }

  openFile(bytes: Uint8Array): void {
    this.#fillInbox(bytes);
    this.#exports.openFile();
  }

  /** Takes the text of a "question" message, and returns that of the "answer" request. */
  think(question: string): string {
    this.#fillInbox(question);
    return this.#text(this.#exports.think());
  }

  pointer(
    action: number,
    id: number,
    touch: boolean,
    x: number,
    y: number,
    timestamp: number,
  ): void {
    this.#exports.pointer(action, id, touch, x, y, timestamp);
  }

  /** Lets the time between two frames pass, and prepares the second. There is no last one after a
   * rest. Returns whether another is wanted. */
  advance(lastTimestamp: number | undefined, timestamp: number): boolean {
    return this.#exports.advance(lastTimestamp, timestamp) !== 0;
  }

  /** Good until the next call into the engine. */
  frame(): Frame {
    const frame = this.#frame;
    const { buffer } = this.#exports.memory;
    // When memory grows, its old views silently become empty.
    if (frame.floats.buffer !== buffer) {
      frame.floats = new Float32Array(buffer);
      frame.integers = new Uint32Array(buffer);
    }
    frame.header = this.#exports.frameHeader() / 4;
    frame.instances = this.#exports.frameInstances() / 4;
    return frame;
  }

  takeMessages(): readonly Message[] {
    const address = this.#exports.messages();
    return address === 0 ? NO_MESSAGES : (JSON.parse(this.#text(address)) as Message[]);
  }

  /** `game` is an index into the catalogue, or -1 for the home page. */
  bake(game: number, sound: number): Channels {
    const length = this.#exports.bake(game, sound);
    const copy = (channel: number): Float32Array<ArrayBuffer> => {
      const address = this.#exports.bakedChannel(channel);
      return new Float32Array(this.#exports.memory.buffer, address, length).slice();
    };
    return [copy(0), copy(1)];
  }

  #text(address: number): string {
    const bytes = new Uint8Array(this.#exports.memory.buffer, address);
    return DECODER.decode(bytes.subarray(0, bytes.indexOf(0)));
  }

  #fillInbox(content: string | Uint8Array): void {
    const bytes = typeof content === "string" ? ENCODER.encode(content) : content;
    const address = this.#exports.inbox(bytes.length);
    new Uint8Array(this.#exports.memory.buffer).set(bytes, address);
  }
}
