import {
  type BufferGeometry,
  DynamicDrawUsage,
  InstancedBufferAttribute,
  type InstancedMesh,
  type Material,
  type TypedArray,
} from "three";
import type { Frame } from "../bridge/engine.ts";
import type { Catalogue } from "../bridge/messages.ts";

/** One field of an instance, and the attribute that it is copied to. */
interface Column {
  offset: number;
  attribute: InstancedBufferAttribute;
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

function column(offset: number, attribute: InstancedBufferAttribute): Column {
  const range = { start: 0, count: 0 };
  // Three.js empties this list after each upload, and filling it again would allocate.
  attribute.updateRanges.push(range);
  attribute.clearUpdateRanges = (): void => undefined;
  return { offset, attribute: attribute.setUsage(DynamicDrawUsage), range };
}

/** One of the frame's batches, as an `InstancedMesh`. */
export class Instances {
  readonly mesh: InstancedMesh<BufferGeometry, Material>;
  readonly #batch: number;
  readonly #layout: Catalogue;
  readonly #columns: Column[];

  constructor(batch: number, mesh: InstancedMesh<BufferGeometry, Material>, layout: Catalogue) {
    this.mesh = mesh;
    this.#batch = batch;
    this.#layout = layout;
    mesh.renderOrder = batch;
    // An InstancedMesh works its bounds out once, and ours move.
    mesh.frustumCulled = false;

    // Per-instance vertex colours of four parts give the alpha that `instanceColor` lacks.
    const colour = new InstancedBufferAttribute(new Float32Array(4 * mesh.count), 4);
    const detail = new InstancedBufferAttribute(new Float32Array(4 * mesh.count), 4);
    mesh.geometry.setAttribute("color", colour).setAttribute("detail", detail);
    this.#columns = [
      column(layout.instance.transform, mesh.instanceMatrix),
      column(layout.instance.colour, colour),
      column(layout.instance.detail, detail),
    ];
  }

  /** `pane` is where its pane's header is. Returns whether anything differs from the last frame. */
  update(frame: Frame, pane: number): boolean {
    const { integers } = frame;
    const first = integers[pane + this.#layout.pane.first + this.#batch] ?? 0;
    const count = integers[pane + this.#layout.pane.count + this.#batch] ?? 0;
    const recounted = count !== this.mesh.count;
    this.mesh.count = count;
    this.mesh.visible = count > 0;

    let changed = recounted;
    for (let index = 0; index < this.#columns.length; index++) {
      const column = this.#columns[index] as Column;
      if (this.#copy(frame, first, column) || recounted) {
        column.range.count = count * column.attribute.itemSize;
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
    for (let instance = 0; instance < this.mesh.count; instance++) {
      const source = instances + (first + instance) * stride + offset;
      changed = copyFloats(floats, source, array, instance * itemSize, itemSize) || changed;
    }
    return changed;
  }

  dispose(): void {
    this.mesh.geometry.dispose();
    this.mesh.material.dispose();
    this.mesh.dispose();
  }
}
