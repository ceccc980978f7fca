import {
  type BufferGeometry,
  DynamicDrawUsage,
  InstancedBufferAttribute,
  type InstancedMesh,
  type Material,
} from "three";
import type { Frame } from "../bridge/engine.ts";
import type { Catalogue } from "../bridge/messages.ts";

/** One field of an instance, and the attribute that it is copied to. */
interface Column {
  offset: number;
  attribute: InstancedBufferAttribute;
  range: { start: number; count: number };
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
    const column = (offset: number, attribute: InstancedBufferAttribute): Column => ({
      offset,
      attribute: attribute.setUsage(DynamicDrawUsage),
      range: { start: 0, count: 0 },
    });
    this.#columns = [
      column(layout.instance.transform, mesh.instanceMatrix),
      column(layout.instance.colour, colour),
      column(layout.instance.detail, detail),
    ];
  }

  update({ floats, integers, header, instances }: Frame): void {
    const stride = this.#layout.instance.size;
    const first = integers[header + this.#layout.header.first + this.#batch] ?? 0;
    const count = integers[header + this.#layout.header.count + this.#batch] ?? 0;
    this.mesh.count = count;
    this.mesh.visible = count > 0;

    for (const { offset, attribute, range } of this.#columns) {
      const { array, itemSize } = attribute;
      for (let instance = 0; instance < count; instance++) {
        const source = instances + (first + instance) * stride + offset;
        for (let part = 0; part < itemSize; part++) {
          array[instance * itemSize + part] = floats[source + part] ?? 0;
        }
      }
      // `addUpdateRange` would allocate a new range every frame.
      range.count = count * itemSize;
      attribute.updateRanges[0] = range;
      attribute.needsUpdate = true;
    }
  }

  dispose(): void {
    this.mesh.geometry.dispose();
    this.mesh.material.dispose();
    this.mesh.dispose();
  }
}
