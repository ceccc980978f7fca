/** What the first frame after a rest counts as: no time passed on screen while we slept. */
const WAKING_SECONDS = 1 / 60;

/** Draws frames for as long as they are wanted, and then none until it is woken. */
export class FrameLoop {
  readonly #draw: (seconds: number) => boolean;
  #scheduled = false;
  #lastMilliseconds = Number.NaN;

  /** `draw` returns whether it wants another frame. */
  constructor(draw: (seconds: number) => boolean) {
    this.#draw = draw;
  }

  wake(): void {
    if (!this.#scheduled) {
      this.#scheduled = true;
      requestAnimationFrame(this.#onFrame);
    }
  }

  readonly #onFrame = (milliseconds: number): void => {
    this.#scheduled = false;
    const elapsed = (milliseconds - this.#lastMilliseconds) / 1000;
    const wantsMore = this.#draw(Number.isNaN(elapsed) ? WAKING_SECONDS : elapsed);
    this.#lastMilliseconds = wantsMore ? milliseconds : Number.NaN;
    if (wantsMore) {
      this.wake();
    }
  };
}
