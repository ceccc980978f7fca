import {
  type Camera,
  OrthographicCamera,
  PerspectiveCamera,
  type Scene,
  type Vector2,
  Vector4,
  type WebGLRenderer,
} from "three";
import type { Frame } from "../bridge/engine.ts";
import type { Catalogue, Scenery } from "../bridge/messages.ts";
import { solid } from "./geometries.ts";
import { copyFloats, Instances } from "./instances.ts";
import { createMaterial, type Supplies } from "./materials.ts";
import { isQuad } from "./tiers.ts";

/** What every pane of a painter shares. */
export interface Surroundings {
  layout: Catalogue;
  supplies: Supplies;
  scene: Scene;
}

/** One of a frame's panes: its own meshes and camera, on the scene's layer of the same number. */
export class Pane {
  readonly #index: number;
  readonly #surroundings: Surroundings;
  readonly #perspective = new PerspectiveCamera();
  readonly #orthographic = new OrthographicCamera();
  /** Left, top, right and bottom, as shares of the canvas. */
  readonly #window = new Float32Array(4);
  readonly #eye = new Float32Array(3);
  readonly #projection = new Float32Array(16);
  /** In CSS pixels. It is kept, since arithmetic on fractions would allocate in every frame. */
  readonly #viewport = new Vector4();
  #placed = false;
  #batches: Instances[] = [];
  #camera: Camera = this.#perspective;

  constructor(index: number, surroundings: Surroundings) {
    this.#index = index;
    this.#surroundings = surroundings;
    this.#perspective.layers.set(index);
    this.#orthographic.layers.set(index);
  }

  get camera(): Camera {
    return this.#camera;
  }

  /** It has no meshes, which it gets only once it is needed. */
  get bare(): boolean {
    return this.#batches.length === 0;
  }

  furnish(scenery: Scenery): void {
    const { layout, scene, supplies } = this.#surroundings;
    const { tier } = supplies;
    for (const [index, batch] of scenery.batches.entries()) {
      const material = createMaterial(batch, supplies);
      if (material !== undefined) {
        const geometry = isQuad(batch, tier) ? undefined : solid(batch, tier);
        const instances = new Instances(index, batch.capacity, geometry, material, layout);
        const { mesh } = instances;
        mesh.castShadow = batch.finish === "candy";
        mesh.receiveShadow = mesh.castShadow || batch.finish === "shadows";
        mesh.layers.set(this.#index);
        this.#batches.push(instances);
        scene.add(mesh);
      }
    }
  }

  /** Returns whether anything differs from the last frame. */
  update(frame: Frame): boolean {
    const { floats, integers } = frame;
    const { header, pane } = this.#surroundings.layout;
    const at = frame.header + header.panes + this.#index * pane.size;
    let changed = copyFloats(floats, at + pane.window, this.#window, 0, 4);
    this.#placed &&= !changed;
    changed = copyFloats(floats, at + pane.projection, this.#projection, 0, 16) || changed;
    changed = copyFloats(floats, at + pane.eye, this.#eye, 0, 3) || changed;
    this.#camera = integers[at + pane.orthographic] === 1 ? this.#orthographic : this.#perspective;
    // Counted, here and in `Instances`, since an iterator would be allocated in every frame.
    for (let index = 0; index < this.#batches.length; index++) {
      changed = this.#batches[index]?.update(frame, at) || changed;
    }
    return changed;
  }

  /** `size` is the canvas's, in CSS pixels. */
  place(size: Vector2): void {
    const [left = 0, top = 0, right = 1, bottom = 1] = this.#window;
    const [width, height] = [right - left, bottom - top];
    this.#viewport.set(left * size.x, (1 - bottom) * size.y, width * size.x, height * size.y);
    this.#placed = true;
  }

  draw(renderer: WebGLRenderer, size: Vector2): void {
    if (!this.#placed) {
      this.place(size);
    }
    renderer.setViewport(this.#viewport);
    this.#camera.position.fromArray(this.#eye);
    this.#camera.projectionMatrix.fromArray(this.#projection);
    // A later pane keeps the picture so far, and lies in front of it.
    renderer.autoClearColor = this.#index === 0;
    renderer.render(this.#surroundings.scene, this.#camera);
  }

  clear(): void {
    for (const batch of this.#batches) {
      batch.mesh.removeFromParent();
      batch.dispose();
    }
    this.#batches = [];
  }
}
