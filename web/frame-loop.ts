/** What the first frame after a rest counts as: no time passed on screen while we slept. */
const WAKING_SECONDS = 1 / 60;

/** Draws a frame, and returns whether another is wanted. A waking frame's time is not a real one. */
export type Draw = (seconds: number, waking: boolean) => boolean;

/** Draws frames for as long as they are wanted, and then none until it is woken. */
export class FrameLoop {
  readonly #draw: Draw;
  #scheduled = false;
  #lastMilliseconds = Number.NaN;

  constructor(draw: Draw) {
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
    const waking = Number.isNaN(elapsed);
    const wantsMore = this.#draw(waking ? WAKING_SECONDS : elapsed, waking);
    this.#lastMilliseconds = wantsMore ? milliseconds : Number.NaN;
    if (wantsMore) {
      this.wake();
    }
  };
}
