/**
 * Draws a frame, and returns whether another is wanted. It is given the browser's timestamps for
 * the last frame, unless this one follows a rest, and for this one. They are handed on as they are,
 * since arithmetic on a fraction allocates until its code has been optimised.
 */
type Draw = (lastMilliseconds: number | undefined, milliseconds: number) => boolean;

/** Draws frames for as long as they are wanted, and then none until it is woken. */
export class FrameLoop {
  readonly #draw: Draw;
  #scheduled = false;
  #lastMilliseconds: number | undefined;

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
    const wantsMore = this.#draw(this.#lastMilliseconds, milliseconds);
    this.#lastMilliseconds = wantsMore ? milliseconds : undefined;
    if (wantsMore) {
      this.wake();
    }
  };
}
