/** A clock that should run, and has not moved in this long, is frozen. */
const FROZEN_MILLISECONDS = 400;

/** Where sounds are connected. */
export interface Output {
  context: AudioContext;
  input: AudioNode;
}

/**
 * Keeps an audio context alive. A browser allows sound only after a gesture, may never answer a
 * `resume()`, and (Safari, after a call) may stay "interrupted", or say "running" with a frozen
 * clock. So nothing here is awaited, and every gesture is another try.
 */
export class Speaker {
  readonly #onNewOutput: () => void;
  #output: Output | undefined;
  #muted = false;
  #lastCheck = { clock: Number.NaN, milliseconds: 0 };

  constructor(onNewOutput: () => void) {
    this.#onNewOutput = onNewOutput;
    // A finger's pointerdown does not count as a gesture, but its pointerup does.
    for (const type of ["pointerup", "keydown", "click"]) {
      window.addEventListener(type, () => this.#revive(), { capture: true });
    }
    document.addEventListener("visibilitychange", () => {
      this.#lastCheck.clock = Number.NaN;
      const context = this.#output?.context;
      (document.hidden ? context?.suspend() : context?.resume())?.catch(() => undefined);
    });
  }

  get output(): Output | undefined {
    return this.#output;
  }

  /** A silent context still costs power, so a muted speaker has none. */
  setMuted(muted: boolean): void {
    if (muted !== this.#muted) {
      this.#muted = muted;
      this.#close();
      this.#revive();
    }
  }

  #close(): void {
    this.#output?.context.close().catch(() => undefined);
    this.#output = undefined;
  }

  #revive(): void {
    if (this.#muted) {
      return;
    }
    const context = this.#output?.context;
    if (context === undefined || context.state === "closed" || this.#isFrozen(context)) {
      this.#close();
      this.#output = createOutput();
      this.#lastCheck.clock = Number.NaN;
      this.#onNewOutput();
    } else if (context.state !== "running") {
      context.resume().catch(() => undefined);
    }
  }

  #isFrozen(context: AudioContext): boolean {
    const milliseconds = performance.now();
    const clock = context.state === "suspended" ? Number.NaN : context.currentTime;
    if (clock !== this.#lastCheck.clock) {
      this.#lastCheck = { clock, milliseconds };
    }
    return milliseconds - this.#lastCheck.milliseconds > FROZEN_MILLISECONDS;
  }
}

function createOutput(): Output | undefined {
  try {
    const context = new AudioContext();
    // A long chain piles sounds up; this keeps their sum from clipping.
    const input = new DynamicsCompressorNode(context, { threshold: -6, knee: 4, ratio: 16 });
    input.connect(context.destination);
    return { context, input };
  } catch {
    return undefined;
  }
}
