import {
  BufferAttribute,
  type BufferGeometry,
  DynamicDrawUsage,
  InstancedBufferAttribute,
  InstancedMesh,
  type Material,
  Mesh,
  type TypedArray,
} from "three";
import type { Frame } from "../bridge/engine.ts";
import type { Batch, Catalogue } from "../bridge/messages.ts";
import type { Damage } from "./damage.ts";
import { QUAD, quads } from "./geometries.ts";

/** One field of an instance, and the attribute that it is copied to. */
interface Column {
  offset: number;
  attribute: BufferAttribute;
  range: { start: number; count: number };
}

export function areEqual(
  first: Float32Array,
  inFirst: number,
  second: TypedArray,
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
  to: TypedArray,
  target: number,
  count: number,
): void {
  for (let index = 0; index < count; index++) {
    to[target + index] = from[source + index] ?? 0;
  }
}

function column(offset: number, attribute: BufferAttribute): Column {
  const range = { start: 0, count: 0 };
  // Three.js empties this list after each upload, and filling it again would allocate.
  attribute.updateRanges.push(range);
  attribute.clearUpdateRanges = (): void => {
    range.count = 0;
  };
  return { offset, attribute: attribute.setUsage(DynamicDrawUsage), range };
}

/**
 * One of the frame's batches, as one mesh. A solid is an `InstancedMesh`. A quad is too small to be
 * worth an instance, for each of which a software renderer makes a whole draw call, so its fields are
 * copied to its four corners.
 */
export class Instances {
  readonly mesh: Mesh<BufferGeometry, Material>;
  readonly #batch: number;
  readonly #layout: Catalogue;
  readonly #columns: Column[] = [];
  readonly #copies: number;
  readonly #size: readonly number[];
  /** The instances as they were last drawn. */
  readonly #last: Float32Array;
  #count = 0;

  /** With no `solid`, they are quads. */
  constructor(
    batch: number,
    { capacity, size }: Batch,
    solid: BufferGeometry | undefined,
    material: Material,
    layout: Catalogue,
  ) {
    const { transform, colour, detail } = layout.instance;
    const geometry = solid ?? quads(capacity);
    this.#batch = batch;
    this.#layout = layout;
    this.#size = size;
    this.#last = new Float32Array(capacity * layout.instance.size);
    this.#copies = solid ? 1 : QUAD.corners;
    const add = (name: string, offset: number, parts: number): void => {
      const floats = new Float32Array(parts * capacity * this.#copies);
      const attribute = new (solid ? InstancedBufferAttribute : BufferAttribute)(floats, parts);
      geometry.setAttribute(name, attribute);
      this.#columns.push(column(offset, attribute));
    };
    // Vertex colours of four parts give the alpha that `instanceColor` lacks.
    add("color", colour, 4);
    if (solid) {
      const mesh = new InstancedMesh(geometry, material, capacity);
      this.#columns.push(column(transform, mesh.instanceMatrix));
      this.mesh = mesh;
    } else {
      add("across", transform, 3);
      add("up", transform + 4, 3);
      add("thickness", transform + 10, 1);
      add("centre", transform + 12, 3);
      add("detail", detail, 4);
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
    for (let index = 0; index < Math.max(count, this.#count); index++) {
      const source = instances + (first + index) * stride;
      const last = index * stride;
      if (
        index < Math.min(count, this.#count) &&
        areEqual(floats, source, this.#last, last, stride)
      ) {
        continue;
      }
      if (index < this.#count) {
        damage.add(this.#last, last + transform, this.#size);
      }
      if (index < count) {
        copyFloats(floats, source, this.#last, last, stride);
        damage.add(this.#last, last + transform, this.#size);
        this.#spread(index);
      }
    }
    this.#setCount(count);
  }

  /** Gives each attribute its field of an instance. Only those that change are uploaded. */
  #spread(instance: number): void {
    for (let index = 0; index < this.#columns.length; index++) {
      const { offset, attribute, range } = this.#columns[index] as Column;
      const { array, itemSize } = attribute;
      const source = instance * this.#layout.instance.size + offset;
      const start = instance * this.#copies * itemSize;
      const end = start + this.#copies * itemSize;
      if (!areEqual(this.#last, source, array, start, itemSize)) {
        for (let target = start; target < end; target += itemSize) {
          copyFloats(this.#last, source, array, target, itemSize);
        }
        range.count = Math.max(range.count, end);
        attribute.needsUpdate = true;
      }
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
