// The other side of src/wasm/boundary.hpp. It runs in the page, in its workers and in Node.

interface Boundary {
  memory: WebAssembly.Memory;
  _initialize(): void;
  inbox(size: number): number;
}

const ENCODER = new TextEncoder();
const DECODER = new TextDecoder("utf-8", { ignoreBOM: true });

/** What stands for each function of a part, until that has been added. */
const PLACEHOLDERS: WebAssembly.ModuleImports = new Proxy(
  {},
  {
    get: () => (): never => {
      throw new Error("That part has not been fetched yet.");
    },
  },
);

/** A running module, and the way that text gets in and out of it. */
export class Instance<Exports> {
  readonly exports: Exports & Boundary;

  static async create<Exports>(
    module: WebAssembly.Module,
    host: WebAssembly.ModuleImports = {},
  ): Promise<Instance<Exports>> {
    const library = { number: (text: number): number => Number(made.text(text)), log2: Math.log2 };
    const instance = await WebAssembly.instantiate(module, {
      host: { ...host, ...library },
      placeholder: PLACEHOLDERS,
      env: { emscripten_notify_memory_growth: (): void => undefined },
      wasi_snapshot_preview1: {
        proc_exit: (status: number): never => {
          throw new Error(`The engine stopped with status ${status}.`);
        },
      },
    });
    const made: Instance<Exports> = new Instance(
      instance.exports as Exports & Boundary & WebAssembly.Exports,
    );
    made.exports._initialize();
    return made;
  }

  private constructor(exports: Exports & Boundary) {
    this.exports = exports;
  }

  text(address: number): string {
    const bytes = new Uint8Array(this.exports.memory.buffer, address);
    return DECODER.decode(bytes.subarray(0, bytes.indexOf(0)));
  }

  fillInbox(content: string | Uint8Array): void {
    const bytes = typeof content === "string" ? ENCODER.encode(content) : content;
    const address = this.exports.inbox(bytes.length);
    new Uint8Array(this.exports.memory.buffer).set(bytes, address);
  }
}

export async function moduleFrom(fetching: Promise<Response>): Promise<WebAssembly.Module> {
  const response = await fetching;
  if (!response.ok) {
    throw new Error(`The server answered ${response.status}.`);
  }
  // Not compileStreaming, which fails on a host that does not know wasm's media type.
  return WebAssembly.compile(await response.arrayBuffer());
}
