import type { Tier } from "../bridge/messages.ts";

/** A verdict is reached on this much drawing, and on no fewer frames than this. */
const TRIAL = { milliseconds: 1500, frames: 6 };

const LONG_MILLISECONDS = 25;

/** To save power, a system holds its display to 30 Hz, however little is drawn. */
const HELD_MILLISECONDS = { least: 32, most: 35 };

/** One pace is better than another when its frames take less than this share of the time. */
const BETTER = 0.9;

/** Frames end on the display's beat, which can hide what one step has gained, but seldom two. */
const STEPS_ON_TRUST = 2;

/** Under a pixel ratio of 1 the picture blurs, so it goes there only to stay playable. */
const UNPLAYABLE_MILLISECONDS = 50;
const LOWEST_RATIO = 0.75;
const RATIO_STEP = 0.8;

/** A lower tier looks better than a pixel ratio under this. */
const SOFT_RATIO = 1.5;

const LOWER: Record<Tier, Tier> = { high: "medium", medium: "low", low: "low" };

/** Steps down that have yet to gain anything, and how things stood before them. */
interface Descent {
  steps: number;
  mostRatio: number;
  milliseconds: number;
}

/**
 * Steps the automatic quality down while frames run long. In play it lowers only the resolution;
 * a lower tier means new shaders, and waits for a pause. Steps that gain nothing are undone, and
 * not tried again unless frames grow longer still, so it cannot flicker.
 */
export class Governor {
  tier: Tier;
  mostRatio = Number.POSITIVE_INFINITY;

  readonly #trial = new Int32Array(256);
  #frames = 0;
  #milliseconds = 0;
  #acceptedMilliseconds = LONG_MILLISECONDS;
  #descent: Descent | undefined;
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
    const before = this.mostRatio;
    this.#judge(usualOf(this.#trial.subarray(0, this.#frames)), ratio);
    this.#startTrial();
    return this.mostRatio !== before;
  }

  /** Call it while nothing is being played. Returns whether `tier` has changed. */
  usePause(): boolean {
    if (!this.#wantsLowerTier || this.tier === "low") {
      return false;
    }
    this.tier = LOWER[this.tier];
    this.mostRatio = Number.POSITIVE_INFINITY;
    this.#acceptedMilliseconds = LONG_MILLISECONDS;
    this.#descent = undefined;
    this.#wantsLowerTier = false;
    this.#startTrial();
    return true;
  }

  #judge(milliseconds: number, ratio: number): void {
    const quick = milliseconds <= this.#acceptedMilliseconds;
    if (this.#descent && (quick || milliseconds < BETTER * this.#descent.milliseconds)) {
      this.#descent = undefined;
      this.#wantsLowerTier ||= ratio < SOFT_RATIO;
    }
    if (quick) {
      return;
    }
    this.#descent ??= { steps: 0, mostRatio: this.mostRatio, milliseconds };
    const floor = milliseconds > UNPLAYABLE_MILLISECONDS ? LOWEST_RATIO : 1;
    if (ratio > floor && this.#descent.steps < STEPS_ON_TRUST) {
      this.#descent.steps++;
      this.mostRatio = Math.max(ratio * RATIO_STEP, floor);
    } else {
      this.#giveUp(this.#descent, milliseconds);
    }
  }

  /** Fewer pixels are no help. Cheaper shaders may be, unless it is the display that is slow. */
  #giveUp({ steps, mostRatio }: Descent, milliseconds: number): void {
    const held = milliseconds >= HELD_MILLISECONDS.least && milliseconds <= HELD_MILLISECONDS.most;
    // With no step to try there is no telling, and the medium tier gives up little.
    this.#wantsLowerTier ||= !held || (steps === 0 && this.tier === "high");
    this.mostRatio = mostRatio;
    this.#acceptedMilliseconds = milliseconds / BETTER;
    this.#descent = undefined;
  }

  #startTrial(): void {
    this.#frames = 0;
    this.#milliseconds = 0;
  }
}

/** The mean of the middle half, so that a stall, such as a shader's first use, counts for nothing. */
function usualOf(times: Int32Array): number {
  const quarter = times.length >> 2;
  const middle = times.sort().subarray(quarter, times.length - quarter);
  return middle.reduce((sum, time) => sum + time) / middle.length;
}
