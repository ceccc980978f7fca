import type { Tier } from "../bridge/messages.ts";

/** A verdict is reached on this much drawing, and on no fewer frames than this. */
const TRIAL = { milliseconds: 1500, frames: 6 };

/** A frame is long past these: on a display known to do 60 Hz, and on one that may be held to 30. */
const LONG_MILLISECONDS = { quick: 25, unknown: 40 };

/** Under a pixel ratio of 1 the picture blurs, so it goes there only to stay playable. */
const UNPLAYABLE_MILLISECONDS = 50;
const LOWEST_RATIO = 0.75;
const RATIO_STEP = 0.8;

const LOWER: Record<Tier, Tier> = { high: "medium", medium: "low", low: "low" };

/**
 * Steps the automatic quality down while frames run long. In play it lowers only the resolution;
 * a lower tier means new shaders, and waits for a pause. It never steps up, so it cannot flicker.
 */
export class Governor {
  tier: Tier;
  mostRatio = Number.POSITIVE_INFINITY;

  readonly #trial = new Int32Array(256);
  #frames = 0;
  #milliseconds = 0;
  #displayIsQuick = false;
  #wantsLowerTier = false;

  constructor(tier: Tier) {
    this.tier = tier;
  }

  /** Takes the time between two frames, drawn at `ratio`. Returns whether `mostRatio` has changed. */
  noteFrame(milliseconds: number, ratio: number): boolean {
    this.#trial[this.#frames++] = milliseconds;
    this.#milliseconds += milliseconds;
    const enough = this.#milliseconds >= TRIAL.milliseconds && this.#frames >= TRIAL.frames;
    if (!enough && this.#frames < this.#trial.length) {
      return false;
    }
    // The median, so that one stall, such as a shader's first use, counts for nothing.
    const sorted = this.#trial.subarray(0, this.#frames).sort();
    const usual = sorted[sorted.length >> 1] ?? 0;
    this.#displayIsQuick ||= usual < LONG_MILLISECONDS.quick;
    this.#startTrial();
    if (usual <= LONG_MILLISECONDS[this.#displayIsQuick ? "quick" : "unknown"]) {
      return false;
    }
    const floor = usual > UNPLAYABLE_MILLISECONDS ? LOWEST_RATIO : 1;
    this.mostRatio = Math.min(ratio, Math.max(ratio * RATIO_STEP, floor));
    this.#wantsLowerTier ||= this.mostRatio < 1.5 && this.tier !== "low";
    return this.mostRatio < ratio;
  }

  /** Call it while nothing is being played. Returns whether `tier` has changed. */
  usePause(): boolean {
    if (!this.#wantsLowerTier) {
      return false;
    }
    this.#wantsLowerTier = false;
    this.tier = LOWER[this.tier];
    this.mostRatio = Number.POSITIVE_INFINITY;
    this.#startTrial();
    return true;
  }

  #startTrial(): void {
    this.#frames = 0;
    this.#milliseconds = 0;
  }
}
