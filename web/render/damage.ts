import { Box2, Box3, type Camera, Vector2, Vector3, type Vector4 } from "three";

/** For edges, which are rounded to pixels. */
const MARGIN_PIXELS = 2;

const corner = new Vector3();
const pixel = new Vector2();

/** The part of a pane's scene that has changed since its last picture. */
export class Damage {
  readonly #box = new Box3();
  /** In CSS pixels, from the bottom left of the canvas. */
  readonly #pixels = new Box2();
  #total = true;

  get exists(): boolean {
    return this.#total || !this.#box.isEmpty();
  }

  addAll(): void {
    this.#total = true;
  }

  /** Adds a mesh of `size`, under the matrix that begins at `at` in `floats`. */
  add(floats: Float32Array, at: number, size: readonly number[]): void {
    const { min, max } = this.#box;
    for (let axis = 0; axis < 3 && !this.#total; axis++) {
      let reach = 0;
      for (let side = 0; side < 3; side++) {
        reach += (Math.abs(floats[at + 4 * side + axis] ?? 0) * (size[side] ?? 0)) / 2;
      }
      const middle = floats[at + 12 + axis] ?? 0;
      min.setComponent(axis, Math.min(min.getComponent(axis), middle - reach));
      max.setComponent(axis, Math.max(max.getComponent(axis), middle + reach));
    }
  }

  /** The pixels of `viewport` that it covers, after which there is no damage. */
  take(camera: Camera, viewport: Vector4): Box2 {
    const { min, max } = this.#box;
    const pixels = this.#pixels.makeEmpty();
    for (let index = 0; index < 8 && this.exists; index++) {
      corner.set((index & 1 ? max : min).x, (index & 2 ? max : min).y, (index & 4 ? max : min).z);
      // What has reached the eye has no place in the picture, and may cover any of it.
      if (this.#total || corner.z >= camera.position.z) {
        pixels.min.setScalar(Number.NEGATIVE_INFINITY);
        pixels.max.setScalar(Number.POSITIVE_INFINITY);
        break;
      }
      corner
        .sub(camera.position)
        .applyMatrix4(camera.projectionMatrix)
        .addScalar(1)
        .divideScalar(2);
      pixels.expandByPoint(
        pixel.set(viewport.x + corner.x * viewport.width, viewport.y + corner.y * viewport.height),
      );
    }
    this.#box.makeEmpty();
    this.#total = false;
    pixels.min.floor().subScalar(MARGIN_PIXELS).max(pixel.set(viewport.x, viewport.y));
    pixels.max
      .ceil()
      .addScalar(MARGIN_PIXELS)
      .min(pixel.set(viewport.x + viewport.width, viewport.y + viewport.height));
    return pixels.isEmpty() ? pixels.makeEmpty() : pixels;
  }
}
