import { Box3, type Camera, Vector3 } from "three";

/**
 * Left, bottom, right and top, in whole CSS pixels from the bottom left of the canvas. Reading a
 * fraction would allocate.
 */
export type Pixels = Int32Array;

const FAR = 1e6;
const NO_PIXELS: Pixels = Int32Array.of(FAR, FAR, -FAR, -FAR);

/** Makes `pixels` cover `other` too. */
export function widen(pixels: Pixels, other: Pixels): void {
  for (let side = 0; side < 4; side++) {
    pixels[side] = (side < 2 ? Math.min : Math.max)(pixels[side] ?? 0, other[side] ?? 0);
  }
}

function clamp(value: number, least: number, most: number): number {
  return Math.min(Math.max(value, least), most);
}

/** For edges, which are rounded to pixels. */
const MARGIN_PIXELS = 2;

const corner = new Vector3();
const around: Pixels = new Int32Array(4);

/** The part of a pane's scene that has changed since its last picture. */
export class Damage {
  readonly #box = new Box3();
  readonly #pixels: Pixels = new Int32Array(4);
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
  take(camera: Camera, viewport: Pixels): Pixels {
    const pixels = this.#pixels;
    if (this.#total || !this.#project(camera, viewport)) {
      pixels.set(viewport);
    }
    this.#box.makeEmpty();
    this.#total = false;
    return pixels;
  }

  /** Fails if something has reached the eye. It has no place in the picture, and may cover any of it. */
  #project(camera: Camera, viewport: Pixels): boolean {
    const { min, max } = this.#box;
    const pixels = this.#pixels;
    pixels.set(NO_PIXELS);
    for (let index = 0; index < 8 && this.exists; index++) {
      corner.set((index & 1 ? max : min).x, (index & 2 ? max : min).y, (index & 4 ? max : min).z);
      if (corner.z >= camera.position.z) {
        return false;
      }
      corner.sub(camera.position).applyMatrix4(camera.projectionMatrix);
      for (let axis = 0; axis < 2; axis++) {
        const least = viewport[axis] ?? 0;
        const most = viewport[axis + 2] ?? 0;
        const at = least + ((corner.getComponent(axis) + 1) / 2) * (most - least);
        around[axis] = clamp(at - MARGIN_PIXELS, least, most);
        around[axis + 2] = clamp(at + MARGIN_PIXELS + 1, least, most);
      }
      widen(pixels, around);
    }
    return true;
  }
}
