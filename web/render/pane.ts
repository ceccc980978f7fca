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
import { Damage, type Pixels } from "./damage.ts";
import { solid } from "./geometries.ts";
import { areEqual, copyFloats, Instances } from "./instances.ts";
import { createMaterial, type Supplies } from "./materials.ts";
import { isQuad } from "./tiers.ts";

/** What every pane of a painter shares. */
export interface Surroundings {
  layout: Catalogue;
  supplies: Supplies;
  scene: Scene;
  /** The canvas's, in CSS pixels. */
  size: Vector2;
}

/** One of a frame's panes: its own meshes and camera, on the scene's layer of the same number. */
export class Pane {
  readonly damage = new Damage();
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
  readonly #pixels: Pixels = new Int32Array(4);
  #isAHalf = false;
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

  /** It leaves the right of the canvas to another pane, which is then not drawn over it. */
  get isAHalf(): boolean {
    return this.#isAHalf;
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
        const instances = new Instances(index, batch, geometry, material, layout);
        const { mesh } = instances;
        mesh.castShadow = batch.finish === "candy";
        mesh.receiveShadow = mesh.castShadow || batch.finish === "shadows";
        mesh.layers.set(this.#index);
        this.#batches.push(instances);
        scene.add(mesh);
      }
    }
  }

  update(frame: Frame): void {
    const { floats, integers } = frame;
    const { header, pane } = this.#surroundings.layout;
    const at = frame.header + header.panes + this.#index * pane.size;
    this.#placed = !this.#follow(floats, at + pane.window, this.#window) && this.#placed;
    this.#follow(floats, at + pane.projection, this.#projection);
    this.#follow(floats, at + pane.eye, this.#eye);
    this.#camera = integers[at + pane.orthographic] === 1 ? this.#orthographic : this.#perspective;
    this.#camera.position.fromArray(this.#eye);
    this.#camera.projectionMatrix.fromArray(this.#projection);
    if (!this.#placed) {
      this.place();
    }
    // Counted, here and in `Instances`, since an iterator would be allocated in every frame.
    for (let index = 0; index < this.#batches.length; index++) {
      this.#batches[index]?.update(frame, at, this.damage);
    }
  }

  /** Returns whether `kept` held anything else, in which case the whole picture changes. */
  #follow(floats: Float32Array, at: number, kept: Float32Array): boolean {
    const differs = !areEqual(floats, at, kept, 0, kept.length);
    if (differs) {
      copyFloats(floats, at, kept, 0, kept.length);
      this.damage.addAll();
    }
    return differs;
  }

  /** Call it when the canvas's size has changed. */
  place(): void {
    const { x, y } = this.#surroundings.size;
    const [left = 0, top = 0, right = 1, bottom = 1] = this.#window;
    this.#viewport.set(left * x, (1 - bottom) * y, (right - left) * x, (bottom - top) * y);
    this.#pixels.set([left * x, (1 - bottom) * y, right * x, (1 - top) * y].map(Math.round));
    this.#isAHalf = right !== 1;
    this.#placed = true;
  }

  /** The pixels that must be drawn again. */
  takeDamage(): Pixels {
    return this.damage.take(this.#camera, this.#pixels);
  }

  draw(renderer: WebGLRenderer): void {
    renderer.setViewport(this.#viewport);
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
