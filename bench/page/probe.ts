// Instruments that are put into the page before it loads.

export interface FrameLog {
  start: number;
  scriptMilliseconds: number;
  drawCalls: number;
  /** Of all the browser's frames so far, drawn or not. */
  number: number;
}

export interface Probe {
  /** Each animation frame that drew. */
  frames: FrameLog[];
  /** Buffers, textures, programs and vertex arrays that have been made and not deleted. */
  gpuObjects: number;
  memory?: WebAssembly.Memory;
  /** Counts the browser's frames, once it is started. */
  frameNumber: number;
  countFrames(): void;
  /** Takes the instrument off the frames, since it allocates for each. */
  stopTiming(): void;
}

declare global {
  var probe: Probe;
}

export function installProbe(): void {
  const request = window.requestAnimationFrame.bind(window);
  window.probe = {
    frames: [],
    gpuObjects: 0,
    frameNumber: 0,
    countFrames() {
      probe.frameNumber++;
      request(probe.countFrames);
    },
    stopTiming() {
      window.requestAnimationFrame = request;
    },
  };

  const gl = WebGL2RenderingContext.prototype as unknown as Record<string, () => unknown>;
  const watch = (name: string, note: () => void): void => {
    const original = gl[name] as () => unknown;
    gl[name] = function (this: unknown, ...args: unknown[]): unknown {
      note();
      return Reflect.apply(original, this, args);
    };
  };
  let drawCalls = 0;
  for (const name of ["Elements", "Arrays", "ElementsInstanced", "ArraysInstanced"]) {
    watch(`draw${name}`, () => drawCalls++);
  }
  for (const kind of ["Buffer", "Texture", "Program", "VertexArray", "Framebuffer"]) {
    watch(`create${kind}`, () => probe.gpuObjects++);
    watch(`delete${kind}`, () => probe.gpuObjects--);
  }

  window.requestAnimationFrame = (callback) =>
    request((time) => {
      const start = performance.now();
      drawCalls = 0;
      callback(time);
      if (drawCalls > 0) {
        const scriptMilliseconds = performance.now() - start;
        probe.frames.push({ start, scriptMilliseconds, drawCalls, number: probe.frameNumber });
      }
    });

  const instantiate = WebAssembly.instantiate as (
    ...args: unknown[]
  ) => Promise<WebAssembly.Instance>;
  Object.assign(WebAssembly, {
    async instantiate(...args: unknown[]): Promise<WebAssembly.Instance> {
      const instance = await instantiate(...args);
      // A game's part has none of its own.
      probe.memory ??= instance.exports.memory as WebAssembly.Memory;
      return instance;
    },
  });
}
