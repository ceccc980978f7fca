import {
  type BufferGeometry,
  DynamicDrawUsage,
  InstancedInterleavedBuffer,
  InstancedMesh,
  InterleavedBuffer,
  InterleavedBufferAttribute,
  type Material,
  Mesh,
} from "three";
import type { Frame } from "../bridge/engine.ts";
import type { Batch, Catalogue } from "../bridge/messages.ts";
import type { Damage } from "./damage.ts";
import { QUAD, quads } from "./geometries.ts";

export function areEqual(
  first: Float32Array,
  inFirst: number,
  second: Float32Array,
  inSecond: number,
  count: number,
): boolean {
  for (let index = 0; index < count; index++) {
    if (first[inFirst + index] !== second[inSecond + index]) {
      return false;
    }
  }
  return true;
}

/** Unlike `set` with a `subarray`, it allocates nothing. */
export function copyFloats(
  from: Float32Array,
  source: number,
  to: Float32Array,
  target: number,
  count: number,
): void {
  for (let index = 0; index < count; index++) {
    to[target + index] = from[source + index] ?? 0;
  }
}

/**
 * One of the frame's batches, as one mesh with one buffer, laid out as the engine's instances are. A
 * solid is an `InstancedMesh`. A quad is too small to be worth an instance, for each of which a software
 * renderer makes a whole draw call, so it is copied to its four corners.
 */
export class Instances {
  readonly mesh: Mesh<BufferGeometry, Material>;
  readonly #batch: number;
  readonly #layout: Catalogue;
  readonly #copies: number;
  readonly #size: readonly number[];
  /** The instances as they were last drawn. */
  readonly #floats: Float32Array;
  readonly #buffer: InterleavedBuffer;
  /** What must be uploaded. */
  readonly #range = { start: 0, count: 0 };
  #count = 0;

  /** With no `solid`, they are quads. */
  constructor(
    batch: number,
    { capacity, size }: Batch,
    solid: BufferGeometry | undefined,
    material: Material,
    layout: Catalogue,
  ) {
    const { size: stride, transform, colour, detail } = layout.instance;
    this.#batch = batch;
    this.#layout = layout;
    this.#size = size;
    this.#copies = solid ? 1 : QUAD.corners;
    this.#floats = new Float32Array(capacity * this.#copies * stride);
    const Buffer = solid ? InstancedInterleavedBuffer : InterleavedBuffer;
    this.#buffer = new Buffer(this.#floats, stride).setUsage(DynamicDrawUsage);
    // Three.js empties this list after each upload, and filling it again would allocate.
    this.#buffer.updateRanges.push(this.#range);
    this.#buffer.clearUpdateRanges = (): void => undefined;

    const field = (offset: number, parts: number): InterleavedBufferAttribute =>
      new InterleavedBufferAttribute(this.#buffer, parts, offset);
    // Vertex colours of four parts give the alpha that `instanceColor` lacks.
    const geometry = (solid ?? quads(capacity)).setAttribute("color", field(colour, 4));
    if (solid) {
      // Three.js takes a geometry's attribute of this name before the mesh's own, which stays empty.
      geometry.setAttribute("instanceMatrix", field(transform, 16));
      this.mesh = new InstancedMesh(geometry, material, 0);
    } else {
      geometry.setAttribute("across", field(transform, 3));
      geometry.setAttribute("up", field(transform + 4, 3));
      geometry.setAttribute("thickness", field(transform + 10, 1));
      geometry.setAttribute("centre", field(transform + 12, 3));
      geometry.setAttribute("detail", field(detail, 4));
      this.mesh = new Mesh(geometry, material);
    }
    this.mesh.matrixAutoUpdate = false;
    // A mesh works its bounds out once, and ours move.
    this.mesh.frustumCulled = false;
  }

  /** `pane` is where its pane's header is. Whatever differs from the last frame is added to `damage`. */
  update({ floats, integers, instances }: Frame, pane: number, damage: Damage): void {
    const { size: stride, transform } = this.#layout.instance;
    const first = integers[pane + this.#layout.pane.first + this.#batch] ?? 0;
    const count = integers[pane + this.#layout.pane.count + this.#batch] ?? 0;
    const kept = this.#floats;
    const span = this.#copies * stride;
    let changed = false;
    for (let index = 0; index < Math.max(count, this.#count); index++) {
      const source = instances + (first + index) * stride;
      const at = index * span;
      if (index < Math.min(count, this.#count) && areEqual(floats, source, kept, at, stride)) {
        continue;
      }
      if (index < this.#count) {
        damage.add(kept, at + transform, this.#size);
      }
      if (index < count) {
        copyFloats(floats, source, kept, at, stride);
        for (let corner = at + stride; corner < at + span; corner += stride) {
          kept.copyWithin(corner, at, at + stride);
        }
        damage.add(kept, at + transform, this.#size);
        changed = true;
      }
    }
    this.#setCount(count);
    if (changed) {
      this.#range.count = count * span;
      this.#buffer.needsUpdate = true;
    }
  }

  #setCount(count: number): void {
    this.#count = count;
    this.mesh.visible = count > 0;
    if (this.mesh instanceof InstancedMesh) {
      this.mesh.count = count;
    } else {
      this.mesh.geometry.setDrawRange(0, count * QUAD.indices.length);
    }
  }

  dispose(): void {
    this.mesh.geometry.dispose();
    this.mesh.material.dispose();
    if (this.mesh instanceof InstancedMesh) {
      this.mesh.dispose();
    }
  }
}
