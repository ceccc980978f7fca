import type { Tier } from "../bridge/messages.ts";

/** A verdict is reached on this much drawing, and on no fewer frames than this. */
const TRIAL = { seconds: 1.5, frames: 6 };

/** A frame is long past these: on a display known to do 60 Hz, and on one that may be held to 30. */
const LONG_SECONDS = { quick: 1 / 40, unknown: 1 / 25 };

/** Under a pixel ratio of 1 the picture blurs, so it goes there only to stay playable. */
const UNPLAYABLE_SECONDS = 1 / 20;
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

  readonly #trial = new Float32Array(256);
  #frames = 0;
  #seconds = 0;
  #displayIsQuick = false;
  #wantsLowerTier = false;

  constructor(tier: Tier) {
    this.tier = tier;
  }

  /** Takes the time between two frames, drawn at `ratio`. Returns whether `mostRatio` has changed. */
  noteFrame(seconds: number, ratio: number): boolean {
    this.#trial[this.#frames++] = seconds;
    this.#seconds += seconds;
    const enough = this.#seconds >= TRIAL.seconds && this.#frames >= TRIAL.frames;
    if (!enough && this.#frames < this.#trial.length) {
      return false;
    }
    // The median, so that one stall, such as a shader's first use, counts for nothing.
    const sorted = this.#trial.subarray(0, this.#frames).sort();
    const usual = sorted[sorted.length >> 1] ?? 0;
    this.#displayIsQuick ||= usual < LONG_SECONDS.quick;
    this.#startTrial();
    if (usual <= LONG_SECONDS[this.#displayIsQuick ? "quick" : "unknown"]) {
      return false;
    }
    const floor = usual > UNPLAYABLE_SECONDS ? LOWEST_RATIO : 1;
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
    this.#seconds = 0;
  }
}
