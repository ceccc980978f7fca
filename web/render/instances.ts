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
import type { Catalogue } from "../bridge/messages.ts";
import { QUAD, quads } from "./geometries.ts";

/** One field of an instance, and the attribute that it is copied to. */
interface Column {
  offset: number;
  attribute: BufferAttribute;
  range: { start: number; count: number };
}

/** Returns whether `to` held anything else. */
export function copyFloats(
  from: Float32Array,
  source: number,
  to: TypedArray,
  target: number,
  count: number,
): boolean {
  let changed = false;
  for (let index = 0; index < count; index++) {
    const value = from[source + index] ?? 0;
    changed ||= to[target + index] !== value;
    to[target + index] = value;
  }
  return changed;
}

function column(offset: number, attribute: BufferAttribute): Column {
  const range = { start: 0, count: 0 };
  // Three.js empties this list after each upload, and filling it again would allocate.
  attribute.updateRanges.push(range);
  attribute.clearUpdateRanges = (): void => undefined;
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
  #count = -1;

  /** With no `solid`, they are quads. */
  constructor(
    batch: number,
    capacity: number,
    solid: BufferGeometry | undefined,
    material: Material,
    layout: Catalogue,
  ) {
    const { transform, colour, detail } = layout.instance;
    const geometry = solid ?? quads(capacity);
    this.#batch = batch;
    this.#layout = layout;
    this.#copies = solid ? 1 : QUAD.corners;
    const add = (name: string, offset: number, size: number): void => {
      const floats = new Float32Array(size * capacity * this.#copies);
      const attribute = new (solid ? InstancedBufferAttribute : BufferAttribute)(floats, size);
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
    this.mesh.renderOrder = batch;
    // A mesh works its bounds out once, and ours move.
    this.mesh.frustumCulled = false;
  }

  /** `pane` is where its pane's header is. Returns whether anything differs from the last frame. */
  update(frame: Frame, pane: number): boolean {
    const { integers } = frame;
    const first = integers[pane + this.#layout.pane.first + this.#batch] ?? 0;
    const count = integers[pane + this.#layout.pane.count + this.#batch] ?? 0;
    const recounted = count !== this.#count;
    this.#count = count;
    this.mesh.visible = count > 0;
    if (this.mesh instanceof InstancedMesh) {
      this.mesh.count = count;
    } else {
      this.mesh.geometry.setDrawRange(0, count * QUAD.indices.length);
    }

    let changed = recounted;
    for (let index = 0; index < this.#columns.length; index++) {
      const column = this.#columns[index] as Column;
      if (this.#copy(frame, first, column) || recounted) {
        column.range.count = count * this.#copies * column.attribute.itemSize;
        column.attribute.needsUpdate = true;
        changed = true;
      }
    }
    return changed;
  }

  #copy({ floats, instances }: Frame, first: number, { offset, attribute }: Column): boolean {
    const { array, itemSize } = attribute;
    const stride = this.#layout.instance.size;
    let changed = false;
    for (let instance = 0; instance < this.#count; instance++) {
      const source = instances + (first + instance) * stride + offset;
      const target = instance * this.#copies * itemSize;
      if (copyFloats(floats, source, array, target, itemSize)) {
        changed = true;
        for (let copy = 1; copy < this.#copies; copy++) {
          copyFloats(floats, source, array, target + copy * itemSize, itemSize);
        }
      }
    }
    return changed;
  }

  dispose(): void {
    this.mesh.geometry.dispose();
    this.mesh.material.dispose();
    if (this.mesh instanceof InstancedMesh) {
      this.mesh.dispose();
    }
  }
}
