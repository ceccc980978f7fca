import {
  CanvasTexture,
  InstancedMesh,
  OrthographicCamera,
  PerspectiveCamera,
  Scene,
  Vector3,
  WebGLRenderer,
} from "three";
import type { Frame } from "../bridge/engine.ts";
import type { Catalogue, Scenery } from "../bridge/messages.ts";
import type { Atlas } from "./atlas.ts";
import { createGeometry } from "./geometries.ts";
import { copyFloats, Instances } from "./instances.ts";
import { createMaterial, type Supplies } from "./materials.ts";
import { Studio } from "./studio.ts";
import type { TierSettings } from "./tiers.ts";

/** Draws frames with Three.js, on one canvas at one tier. The page's backdrop shows through it. */
export class Painter {
  readonly #layout: Catalogue;
  readonly #tier: TierSettings;
  readonly #renderer: WebGLRenderer;
  readonly #scene = new Scene();
  readonly #perspective = new PerspectiveCamera();
  readonly #orthographic = new OrthographicCamera();
  readonly #supplies: Supplies;
  readonly #studio: Studio | undefined;
  readonly #eye = new Float32Array(3);
  readonly #projection = new Float32Array(16);
  #batches: Instances[] = [];
  #blank = true;

  /** Throws if the browser will not give a WebGL context. */
  constructor(layout: Catalogue, tier: TierSettings, atlas: Atlas) {
    this.#layout = layout;
    this.#tier = tier;
    this.#renderer = new WebGLRenderer({ alpha: true, antialias: tier.antialias });
    this.#studio = tier.physical ? new Studio(this.#renderer, this.#scene) : undefined;
    const texture = new CanvasTexture(atlas.image);
    texture.flipY = false;
    this.#supplies = {
      physical: tier.physical,
      light: new Vector3(),
      atlas: texture,
      atlasColumns: atlas.columns,
    };
  }

  get canvas(): HTMLCanvasElement {
    return this.#renderer.domElement;
  }

  setSize(width: number, height: number, pixelRatio: number): void {
    this.#renderer.setDrawingBufferSize(width, height, pixelRatio);
    this.#blank = true;
  }

  setScenery(scenery: Scenery): void {
    this.#clearScenery();
    this.#blank = true;
    this.#supplies.light.set(...scenery.light).normalize();
    this.#studio?.aim(scenery, this.#supplies.light);
    for (const [index, batch] of scenery.batches.entries()) {
      const material = createMaterial(batch, this.#supplies);
      if (material !== undefined) {
        const mesh = new InstancedMesh(createGeometry(batch, this.#tier), material, batch.capacity);
        mesh.castShadow = batch.finish === "candy";
        mesh.receiveShadow = mesh.castShadow || batch.finish === "shadows";
        this.#batches.push(new Instances(index, mesh, this.#layout));
        this.#scene.add(mesh);
      }
    }
    // Now, rather than in mid-game when a batch is first used.
    this.#renderer.compile(this.#scene, this.#perspective);
  }

  /** Returns false, and leaves the canvas alone, for the same picture as the last: a clock may run
   * over a board that is at rest. */
  draw(frame: Frame): boolean {
    const { floats, integers } = frame;
    const { header } = this.#layout;
    let changed = copyFloats(floats, frame.header + header.projection, this.#projection, 0, 16);
    changed = copyFloats(floats, frame.header + header.eye, this.#eye, 0, 3) || changed;
    // Counted, here and in `update`, since an iterator would be allocated in every frame.
    for (let index = 0; index < this.#batches.length; index++) {
      changed = this.#batches[index]?.update(frame) || changed;
    }
    if (!changed && !this.#blank) {
      return false;
    }
    this.#blank = false;
    const orthographic = integers[frame.header + header.orthographic] === 1;
    const camera = orthographic ? this.#orthographic : this.#perspective;
    camera.position.fromArray(this.#eye);
    camera.projectionMatrix.fromArray(this.#projection);
    this.#renderer.render(this.#scene, camera);
    return true;
  }

  dispose(): void {
    this.#clearScenery();
    this.#studio?.dispose();
    this.#supplies.atlas.dispose();
    this.#renderer.dispose();
    // A page may have only a few contexts, and the collector is slow to free one.
    if (!this.#renderer.getContext().isContextLost()) {
      this.#renderer.forceContextLoss();
    }
  }

  #clearScenery(): void {
    for (const batch of this.#batches) {
      this.#scene.remove(batch.mesh);
      batch.dispose();
    }
    this.#batches = [];
  }
}
