import { CanvasTexture, Scene, Vector2, Vector3, WebGLRenderer } from "three";
import type { Frame } from "../bridge/engine.ts";
import type { Catalogue, Scenery } from "../bridge/messages.ts";
import type { Atlas, Patch } from "./atlas.ts";
import { type Pixels, widen } from "./damage.ts";
import type { Supplies } from "./materials.ts";
import { Pane, type Surroundings } from "./pane.ts";
import { Studio } from "./studio.ts";
import type { TierSettings } from "./tiers.ts";

/** Draws frames with Three.js, on one canvas at one tier. The page's backdrop shows through it. */
export class Painter {
  readonly #renderer: WebGLRenderer;
  readonly #surroundings: Surroundings;
  readonly #studio: Studio | undefined;
  readonly #patches: boolean;
  readonly #panes: Pane[] = [];
  #scenery: Scenery | undefined;
  /** How many panes the canvas shows. With none, it must be drawn whatever the frame holds. */
  #shown = 0;

  /**
   * Throws if the browser will not give a WebGL context. In `software` every pixel is dear, so the
   * picture is kept, and only what has changed is drawn. A phone's GPU would pay more to keep it.
   */
  constructor(layout: Catalogue, tier: TierSettings, atlas: Atlas, software: boolean) {
    // Real shadows fall far from what has moved.
    this.#patches = software && !tier.physical;
    const scene = new Scene();
    this.#renderer = new WebGLRenderer({
      alpha: true,
      antialias: tier.antialias,
      preserveDrawingBuffer: this.#patches,
    });
    // Batches are drawn in the order in which a game lists them.
    this.#renderer.sortObjects = false;
    scene.matrixAutoUpdate = false;
    this.#renderer.setScissorTest(this.#patches);
    this.#studio = tier.physical ? new Studio(this.#renderer, scene) : undefined;
    const texture = new CanvasTexture(atlas.paint());
    texture.flipY = false;
    const supplies: Supplies = {
      tier,
      light: new Vector3(),
      atlas: texture,
      atlasCells: [atlas.columns, atlas.rows],
    };
    this.#surroundings = { layout, supplies, scene, size: new Vector2() };
  }

  get canvas(): HTMLCanvasElement {
    return this.#renderer.domElement;
  }

  setSize(width: number, height: number, pixelRatio: number): void {
    this.#renderer.setDrawingBufferSize(width, height, pixelRatio);
    this.#surroundings.size.set(width, height);
    for (const pane of this.#panes) {
      pane.place();
    }
    this.#shown = 0;
  }

  setScenery(scenery: Scenery): void {
    const { light } = this.#surroundings.supplies;
    this.#clearScenery();
    this.#scenery = scenery;
    this.#shown = 0;
    light.set(...scenery.light).normalize();
    this.#studio?.aim(scenery, light);
  }

  patchAtlas({ canvas, x, y }: Patch): void {
    const { atlas } = this.#surroundings.supplies;
    this.#renderer.copyTextureToTexture(new CanvasTexture(canvas), atlas, null, new Vector2(x, y));
    this.#shown = 0;
  }

  /** Returns false, and leaves the canvas alone, for the same picture as the last: a clock may run
   * over a board that is at rest. */
  draw(frame: Frame): boolean {
    const count = frame.integers[frame.header + this.#surroundings.layout.header.paneCount] ?? 0;
    let changed = false;
    for (let index = 0; index < count; index++) {
      const pane = this.#pane(index);
      pane.update(frame);
      if (count !== this.#shown) {
        pane.damage.addAll();
      }
      changed ||= pane.damage.exists;
    }
    this.#shown = count;
    if (changed) {
      this.#drawPanes(this.#pane(0), count > 1 ? this.#pane(1) : undefined);
    }
    return changed;
  }

  #drawPanes(first: Pane, second: Pane | undefined): void {
    const inFirst = first.takeDamage();
    const inSecond = second?.takeDamage() ?? inFirst;
    const apart = this.#patches && first.isAHalf;
    if (!apart) {
      widen(inFirst, inSecond);
    }
    this.#drawPane(first, inFirst, true);
    if (second !== undefined) {
      this.#drawPane(second, apart ? inSecond : inFirst, apart);
    }
  }

  /** One that does not clear keeps the picture so far, and lies in front of it. */
  #drawPane(pane: Pane, pixels: Pixels, clears: boolean): void {
    const left = pixels[0] ?? 0;
    const bottom = pixels[1] ?? 0;
    const width = (pixels[2] ?? 0) - left;
    const height = (pixels[3] ?? 0) - bottom;
    if (width > 0 && height > 0) {
      this.#renderer.setScissor(left, bottom, width, height);
    } else if (this.#patches) {
      return;
    }
    this.#renderer.autoClearColor = clears;
    pane.draw(this.#renderer);
  }

  dispose(): void {
    this.#clearScenery();
    this.#studio?.dispose();
    this.#surroundings.supplies.atlas.dispose();
    this.#renderer.dispose();
    // A page may have only a few contexts, and the collector is slow to free one.
    if (!this.#renderer.getContext().isContextLost()) {
      this.#renderer.forceContextLoss();
    }
  }

  #pane(index: number): Pane {
    this.#panes[index] ??= new Pane(index, this.#surroundings);
    const pane = this.#panes[index];
    if (pane.bare && this.#scenery !== undefined) {
      pane.furnish(this.#scenery);
      // Now, rather than in mid-game when a batch is first used.
      this.#renderer.compile(this.#surroundings.scene, pane.camera);
    }
    return pane;
  }

  #clearScenery(): void {
    for (const pane of this.#panes) {
      pane.clear();
    }
  }
}
